"""One live table for trackers and played games: seats, event log, notification, pages, API."""
