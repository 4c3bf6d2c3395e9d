"""Web plumbing that every app needs, kept in the lowest layer so that all may import it."""
