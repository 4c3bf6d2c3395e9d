"""The frame and the index of the rules pages."""
