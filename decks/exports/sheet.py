"""What a deck's picture and its printed checklist both show."""

from dataclasses import dataclass
from typing import Any, Self, cast

from django.utils.translation import gettext as _
from reportlab.pdfbase import pdfmetrics

from cards.art.printed import display_font
from cards.definitions import Catalogue
from cards.web.language import say
from decks import rules
from decks.formats import deck_code
from decks.formats.writers import Group, groups, strangers
from decks.verdict import judge

# Past this, a code makes a QR code too dense for a phone.
_MAX_PRINTED_CODE_LENGTH = 240


@dataclass(frozen=True, slots=True)
class DeckSheet:
    title: str
    summary: str
    groups: list[Group]
    footnote: str
    code: str

    @classmethod
    def of(cls, name: str, deck: rules.Counts, catalogue: Catalogue) -> Self:
        cards, challenges = rules.sizes(deck, catalogue)
        verdict = judge(deck, catalogue)
        summary = _("%(outcome)s. Poranduba cards: %(cards)s. Challenges: %(challenges)s.") % {
            "outcome": say(verdict.outcome),
            "cards": cards,
            "challenges": challenges,
        }
        notes = [_("Unofficial.")]
        if not verdict.certain:
            notes.append(_("Some icons are our guesses: scan the code to check them."))
        if lost := [slug for slug, _copies in strangers(deck, catalogue)]:
            notes.append(_("No longer in the catalogue: %(cards)s.") % {"cards": ", ".join(lost)})
        code = deck_code.encode(deck)
        return cls(
            title=_drawable(name) or _("Untitled deck"),
            summary=summary,
            groups=groups(deck, catalogue),
            footnote=" ".join(notes),
            code=code if len(code) <= _MAX_PRINTED_CODE_LENGTH else "",
        )


def _drawable(text: str) -> str:
    """Without emoji and whatever else the font would draw as an empty box."""
    glyphs = cast(Any, pdfmetrics.getFont(display_font())).face.charToGlyph
    return " ".join("".join(c for c in text if ord(c) in glyphs).split())
