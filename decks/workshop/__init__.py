"""Pages and API around a deck: import, export, analysis, repair and the collection."""
