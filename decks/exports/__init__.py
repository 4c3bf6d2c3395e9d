"""A deck as a file or a picture."""
