"""What the site hands to lower apps, which may not name the higher ones."""

from cards.web import slots

SLOTS = {
    "catalogue_impact": ["decks/catalogue_impact.html"],
    "deck_play": ["play/deck_play.html"],
    "deck_reports": ["trials/deck_trial.html"],
    "effect_rule": ["screens/rules/effect_link.html"],
    "story_decks": ["decks/story_decks.html"],
}


def wire() -> None:
    slots.SLOTS.update(SLOTS)
