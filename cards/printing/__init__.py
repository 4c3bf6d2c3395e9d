"""PDF sheets to print and cut: our drawn cards, and QR labels for the printed ones."""
