"""What a card is: definitions, catalogue revisions, search, stories, QR codes, scanning, art."""
