"""What Pin Pon! shows."""
