"""What each game puts on the tracker's page."""
