"""Is "Caipora", alone on the first line, a card or what the deck is called?"""

from enum import Enum, auto

from decks.formats.entries import Entry
from decks.formats.lines import Item


class FirstCard(Enum):
    CARD = auto()
    LIKELY_CARD = auto()  # read as a card, with a notice
    TITLE = auto()


def role_of_first_card(first: Entry, rest: list[Item]) -> FirstCard:
    """It is a title on two of three signs: set apart, listed again, or alone in having no count."""
    others = [item for item in rest if isinstance(item, Entry)]
    if first.numbers or not others or others[0].line == first.line:
        return FirstCard.CARD
    set_apart = rest[0] is not others[0] or others[0].line > first.line + 1
    listed_again = any(other.slug == first.slug and other.numbers for other in others)
    lone_without_count = all(other.numbers for other in others)
    if set_apart + listed_again + lone_without_count >= 2:
        return FirstCard.TITLE
    return FirstCard.LIKELY_CARD if lone_without_count and len(others) > 1 else FirstCard.CARD
