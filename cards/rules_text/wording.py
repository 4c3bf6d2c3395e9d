"""What a language must supply for rules text to be written in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cards.definitions import CardFilter


@dataclass(frozen=True, slots=True)
class Cards:
    """Some cards, as a sentence names them: "up to two other Fire Wonders"."""

    filter: CardFilter
    amount: int | None = 1  # None speaks of all such cards
    up_to: bool = False
    other: bool = False
    counted: bool = False  # "one card" rather than "a card"

    def bounds(self, sentences: Mapping[str, str]) -> list[str]:
        """Those of its filter, in words: "STR 2 to 4", "HP 3 or more"."""
        texts = []
        for figure in ("strength", "health"):
            least, most = (getattr(self.filter, f"{end}_{figure}") for end in ("min", "max"))
            if most is None:
                shape = None if least is None else "least"
            else:
                shape = "exact" if (least or 0) == most else "between" if least else "most"
            if shape:
                span = sentences[f"bound.{shape}"].format(least=least, most=most)
                texts.append(f"{sentences[figure]} {span}")
        return texts


@dataclass(frozen=True, slots=True)
class Wording:
    """Whole sentences, because word order and agreement differ too much to assemble them.

    In a sentence, `[a|b]` reads a when the effect is mandatory and b when it is optional,
    and `<a|b>` reads a for one card and b for several.
    """

    sentences: Mapping[str, str]
    name_cards: Callable[[Cards], str]
    conjunction: str
    language: str
