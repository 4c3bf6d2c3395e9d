"""What a request must pass before any view sees it."""
