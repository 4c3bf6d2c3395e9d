"""The rules of the three games in our own words, with our rulings."""
