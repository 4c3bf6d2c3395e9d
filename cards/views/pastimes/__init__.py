"""Small games made from the cards, each leading to their stories."""
