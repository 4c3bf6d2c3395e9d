"""My cards: the pages on which any visitor enters, passes on and offers their own values."""
