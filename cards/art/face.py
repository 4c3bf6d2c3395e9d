"""What a card's face says, in the reader's language. The page and the print both draw this."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from cards import labels
from cards.art.palettes import palette_name
from cards.definitions import GOAL_FIELD, Card, ChallengeKind
from cards.outside_box import AnyCard, OutsideCard
from cards.rules_text import rules_lines

PROVISIONAL_MARK = "*"


@dataclass(frozen=True, slots=True)
class Figure:
    """A number with its icon: STR, HP, a Challenge's target or one element of a Toil's price."""

    icon: str
    value: int
    label: str
    provisional: bool


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    palette: str
    badge: str  # the icon beside the name
    type_line: str
    figures: tuple[Figure, ...]
    icons: tuple[str, ...]  # effects, then quick response
    master: bool
    lines: tuple[str, ...]
    note: str
    footnote: str
    summary: str  # what the icons and figures tell the eye, for a screen reader


def face_of(card: AnyCard) -> Face:
    if isinstance(card, OutsideCard):
        return _face_without_values(card)
    figures = _figures(card)
    return Face(
        name=card.name,
        palette=palette_name(card),
        badge=_badge(card),
        type_line=_type_line(card),
        figures=figures,
        icons=(*(f"effect-{effect}" for effect in card.icons), *["quick"] * card.is_quick),
        master=card.master,
        lines=_lines(card),
        note=_("Not played on screen: %(note)s") % {"note": card.note} if card.note else "",
        footnote=f"{PROVISIONAL_MARK} {_('provisional values')}" if card.provisional else "",
        summary=_summary(card, figures),
    )


def _face_without_values(card: OutsideCard) -> Face:
    type_line = labels.type_line(card)
    return Face(
        name=card.name,
        palette=palette_name(card),
        badge=_badge(card) if card.element or card.category else "outside-box",
        type_line=str(labels.OUTSIDE_BOX),
        figures=(),
        icons=(),
        master=False,
        lines=(_("A story to read. No values yet."),),
        note="",
        footnote="",
        summary=f"{type_line.replace(' · ', ', ')}.",
    )


def _marked(card: Card, text: str, field: str) -> str:
    return text + PROVISIONAL_MARK if field in card.provisional else text


def _lines(card: Card) -> tuple[str, ...]:
    if card.is_normal and not (card.printed_text or card.note):
        return (_marked(card, _("Normal: no effect."), "abilities"),)
    if card.challenge and not getattr(card.challenge, GOAL_FIELD[card.challenge.kind]):
        return ()  # the preview of a Challenge whose goal is still to be entered
    return tuple(_marked(card, line.text, line.field) for line in rules_lines(card))


def _badge(card: AnyCard) -> str:
    if card.challenge:
        return f"kind-{card.challenge.kind}"
    return f"element-{card.element}" if card.element else f"category-{card.category}"


def _type_line(card: Card) -> str:
    stated = {"master": card.master, "element": card.element, "challenge_kind": card.challenge}
    fields = ["category", *(field for field, value in stated.items() if value)]
    words = labels.type_line(card).split(" · ")
    return " · ".join(_marked(card, *pair) for pair in zip(words, fields, strict=True))


def _figures(card: Card) -> tuple[Figure, ...]:
    challenge = card.challenge
    if challenge and challenge.kind is ChallengeKind.TOIL:
        provisional = "elements" in card.provisional
        return tuple(
            Figure(f"element-{element}", count, str(labels.ELEMENTS[element]), provisional)
            for element, count in Counter(challenge.elements).items()
        )
    if challenge:
        icon = "strength" if challenge.kind is ChallengeKind.COMBAT else "health"
        numbers = [(icon, challenge.target, "target")]
    else:
        numbers = [("strength", card.strength, "strength"), ("health", card.health, "health")]
    return tuple(
        Figure(icon, value, str(labels.FIELDS[icon]), field in card.provisional)
        for icon, value, field in numbers
        if value is not None
    )


def _summary(card: Card, figures: tuple[Figure, ...]) -> str:
    effects = [str(labels.EFFECTS[effect]) for effect in card.icons]
    parts = (
        labels.type_line(card).replace(" · ", ", "),
        ", ".join(f"{figure.label} {figure.value}" for figure in figures),
        ", ".join([*effects, *[str(labels.QUICK)] * card.is_quick]),
        _("provisional values").capitalize() if card.provisional else "",
    )
    return " ".join(f"{part}." for part in parts if part)
