"""How a card looks and reads on the table, wherever it lies."""

from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec import Struct

from cards import labels
from cards.art.addresses import picture_url
from cards.art.face import face_of
from cards.definitions import Card, Catalogue
from cards.rules_text import rules_text

MAX_WORD_LENGTH = 8


class Sign(Struct, frozen=True, omit_defaults=True):
    """An icon with its name, and the number beside it if there is one."""

    icon: str
    label: str
    value: int | None = None


class Look(Struct, frozen=True):
    slug: str
    name: str
    has_a_long_word: bool  # Its name then takes smaller type, so that the word is not broken.
    palette: str
    picture: str
    badges: list[str]
    figures: list[Sign]
    effects: list[Sign]
    type_line: str
    text: str  # With no star for what is provisional: the table says that once.
    note: str
    summary: str


def look_of(card: Card) -> Look:
    face = face_of(card)
    effects = [Sign(f"effect-{effect}", str(labels.EFFECTS[effect])) for effect in card.icons]
    return Look(
        slug=card.slug,
        name=card.name,
        has_a_long_word=max(map(len, card.name.replace("-", " ").split())) > MAX_WORD_LENGTH,
        palette=face.palette,
        picture=picture_url(card),
        badges=[face.badge, "master"] if card.master else [face.badge],
        figures=[Sign(figure.icon, figure.label, figure.value) for figure in face.figures],
        effects=[*effects, Sign("quick", str(labels.QUICK))] if card.is_quick else effects,
        type_line=labels.type_line(card),
        text=rules_text(card) or _("Normal: no effect."),
        note=face.note,
        summary=face.summary,
    )


class Looks(dict[str, Look]):
    """By slug, for one catalogue in one language. Each is made when it is first asked for."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def __missing__(self, slug: str) -> Look:
        look = self[slug] = look_of(self.catalogue[slug])
        return look


def looks_of(catalogue: Catalogue) -> Looks:
    return _kept_looks(catalogue, get_language())


@lru_cache(maxsize=128)
def _kept_looks(catalogue: Catalogue, language: str) -> Looks:
    return Looks(catalogue)
