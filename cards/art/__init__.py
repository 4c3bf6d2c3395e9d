"""How a card looks: its picture, its icons, and its face on a page or on paper."""
