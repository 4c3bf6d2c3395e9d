"""Decks as text: lists that people write, spreadsheets, JSON and the deck code."""
