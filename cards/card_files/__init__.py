"""The catalogue as a spreadsheet or JSON file that a person edits. Imports no Django."""
