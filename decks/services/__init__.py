"""What pages and the API do with saved decks. Each function makes at most one write."""
