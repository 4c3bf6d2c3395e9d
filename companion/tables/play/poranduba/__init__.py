"""The Poranduba screen."""

from companion.tables.play.screen import Screen

SCREEN = Screen(template="play/poranduba/board.html", narrate=lambda scene, event: None, wide=True)
