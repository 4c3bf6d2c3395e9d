"""Places on a lower app's page that the site fills with a higher app's templates.

The page writes `{% slot "story_decks" %}`, and `poranduba_site/wiring.py` says what goes there.
"""

SLOTS: dict[str, list[str]] = {}
