"""All that each game shows: its tracker board, its played board and its rules page."""
