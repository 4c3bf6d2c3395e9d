"""What Pindua shows."""
