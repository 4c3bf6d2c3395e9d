"""What each Poranduba tap says in the log and on the undo button."""

from collections.abc import Mapping
from typing import Any

from cards.phrases import Phrase
from companion.trackers.protocol import Setup


def describe(setup: Setup, tap: Mapping[str, Any]) -> Phrase:
    """`tap` includes the facts that were noted when it was made."""
    name = setup.names[tap["player"]] if "player" in tap else ""
    match tap["type"]:
        case "challenge_won":
            return Phrase("%(name)s won a Challenge", name=name)
        case "challenge_lost":
            return Phrase("%(name)s lost an attempt", name=name)
        case "end_turn":
            return Phrase("%(name)s ended turn %(turn)s", name=name, turn=tap["turn"])
        case "set_active":
            return Phrase("The turn went to %(name)s", name=name)
        case "pause" if tap["paused"]:
            return Phrase("%(name)s was put under a Pause", name=name)
        case "pause":
            return Phrase("The Pause on %(name)s was lifted", name=name)
        case "clear_challenge":
            return Phrase("%(name)s put the Challenge away", name=name)
        case "discard_cards":
            return Phrase("%(name)s settled the Challenge’s discards", name=name)
    return _about_cards(setup, tap, name)


def _about_cards(setup: Setup, tap: Mapping[str, Any], name: str) -> Phrase:
    cards = ", ".join(setup.catalogue()[slug].name for slug in tap.get("slugs") or [tap["slug"]])
    match tap["type"]:
        case "add_cards":
            return Phrase("%(name)s laid down %(cards)s", name=name, cards=cards)
        case "set_field":
            return Phrase("%(name)s now has %(cards)s", name=name, cards=cards)
        case "remove_card":
            return Phrase("%(card)s left the field of %(name)s", card=cards, name=name)
        case "move_card":
            to = setup.names[tap["to"]]
            return Phrase("%(card)s went to the field of %(name)s", card=cards, name=to)
        case "set_spent" if tap["spent"]:
            return Phrase("%(card)s used its Persistence", card=cards)
        case "set_spent":
            return Phrase("%(card)s got its Persistence back", card=cards)
    return Phrase("%(card)s was set to its printed numbers", card=cards)
