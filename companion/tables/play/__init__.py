"""Keeps one released import path. The code is in `companion.play`."""
