"""What Poranduba shows."""
