"""What differs between two catalogues, in the reader's words."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext, pgettext

from cards import labels
from cards.corrections import values_of
from cards.definitions import Card
from cards.rules_text import played_lines

_NOTHING = "—"
_SHORT_VALUE = 30  # characters
_LABELLED = {
    "category": labels.CATEGORIES,
    "element": labels.ELEMENTS,
    "challenge_kind": labels.KINDS,
    "task": labels.TASKS,
}


@dataclass(frozen=True, slots=True)
class ValueChange:
    label: str
    before: str
    after: str

    @property
    def in_short(self) -> str:
        return f"{self.label}: {self.after}" if len(self.after) <= _SHORT_VALUE else self.label


@dataclass(frozen=True, slots=True)
class CardChange:
    card: Card  # as it becomes; a removed card as it was
    is_new: bool
    is_removed: bool
    values: list[ValueChange]
    # Labels of the values that stay the same but for their standing.
    confirmed: list[str]
    unconfirmed: list[str]

    @property
    def summary(self) -> str:
        """One line, for a list of many cards."""
        if self.is_new or self.is_removed:
            return gettext("New card") if self.is_new else pgettext("card", "Removed")
        if self.values:
            known = [value for value in self.values if not value.after.endswith("*")]
            return " · ".join(value.in_short for value in known or self.values)
        if self.confirmed:
            return gettext("Confirmed as they were: %(names)s") % {
                "names": ", ".join(self.confirmed)
            }
        if self.unconfirmed:
            return gettext("Provisional again: %(names)s") % {"names": ", ".join(self.unconfirmed)}
        return gettext("The same as the site’s")


def changes_between(before: Mapping[str, Card], after: Mapping[str, Card]) -> list[CardChange]:
    changes = [
        card_change(before.get(slug), card)
        for slug, card in after.items()
        if card != before.get(slug)
    ]
    gone = (card for slug, card in before.items() if slug not in after)
    return changes + [CardChange(card, False, True, [], [], []) for card in gone]


def card_change(before: Card | None, after: Card) -> CardChange:
    old, new = values_of(before) if before else {}, values_of(after)
    differing = [name for name in {**new, **old} if old.get(name) != new.get(name)]
    values = [
        ValueChange(str(labels.FIELDS[name]), _shown(before, name), _shown(after, name))
        for name in differing
    ]
    if before and before.icons != after.icons and "icons" not in after.provisional:
        values = _icons_apart(before, after) + values
    was = before.provisional if before else ()
    same = [name for name in after.value_fields if name not in differing]
    if after.effects_field in same and after.effects_field in after.provisional:
        same.append("icons")
    return CardChange(
        after,
        is_new=before is None,
        is_removed=False,
        values=[value for value in values if (value.before, value.after) != (_NOTHING, _NOTHING)],
        confirmed=[str(labels.FIELDS[n]) for n in same if n in was and n not in after.provisional],
        unconfirmed=[
            str(labels.FIELDS[n]) for n in same if n not in was and n in after.provisional
        ],
    )


def _icons_apart(before: Card, after: Card) -> list[ValueChange]:
    """New icons whose effects are still our guess would otherwise show only under a star."""
    if after.effects_field not in after.provisional:
        return []
    old, new = (", ".join(labels.effect_names(card)) or _NOTHING for card in (before, after))
    old += "*" * ("icons" in before.provisional)
    return [ValueChange(str(labels.FIELDS["icons"]), old, new)]


def _shown(card: Card | None, name: str) -> str:
    if card is None or name not in values_of(card):
        return _NOTHING
    return (_worded(card, name) or _NOTHING) + "*" * (name in card.provisional)


def _worded(card: Card, name: str) -> str:
    value = values_of(card)[name]
    if name in _LABELLED:
        return str(_LABELLED[name][value])
    if name in ("abilities", "effect", "condition"):
        lines = [
            f"{labels.EFFECTS[line.effect]}: {line.text}" if line.effect else line.text
            for line in played_lines(card)
            if line.field == name
        ]
        return " ".join(lines) or (str(labels.NORMAL) if card.is_normal else "")
    if name == "master":
        return pgettext("card value", "Yes") if value else pgettext("card value", "No")
    if name == "unplayed_icons":
        return ", ".join(str(labels.EFFECTS[effect]) for effect in value)
    if name == "elements":
        return ", ".join(str(labels.ELEMENTS[element]) for element in value)
    return ", ".join(value) if isinstance(value, list) else str(value)
