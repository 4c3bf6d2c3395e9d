"""What a card file would change. Rows and columns that it leaves out change nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz, process

from cards.card_files.cells import column_of, read_cell, says_nothing, write_cells
from cards.card_files.faults import Remark, quoted
from cards.card_files.rows import Row, Sheet, read_sheet
from cards.corrections import (
    Values,
    challenge_values,
    corrected,
    fault_of,
    slug_for,
    slugs_by_name,
    values_of,
    with_values,
)
from cards.definitions import MAX_CATALOGUE_CARDS, Card, Category, Trigger
from cards.names import squeeze
from cards.phrases import Phrase, RefusalError
from cards.records import EFFECT_DETAILS, challenge_from_record, challenge_to_record

_LOOKS_MISSPELT = 90  # likeness of two names, out of 100


@dataclass(slots=True)
class Reading:
    """`cards` are those that differ from the catalogue's; there are none if there is an error."""

    cards: dict[str, Card] = field(default_factory=dict)
    errors: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)


def read_card_file(
    data: bytes, catalogue: Mapping[str, Card], stand_ins: Mapping[str, Card]
) -> Reading:
    """`stand_ins` are the cards as bundled, by which an out-of-date row is known."""
    sheet = read_sheet(data)
    reader = _Reader(sheet, catalogue, stand_ins)
    for row in sheet.rows:
        reader.read(row)
    return reader.finish()


class _RowError(Exception):
    def __init__(self, *faults: tuple[str, Phrase]) -> None:
        self.faults = faults


class _Reader:
    def __init__(
        self, sheet: Sheet, catalogue: Mapping[str, Card], stand_ins: Mapping[str, Card]
    ) -> None:
        self.sheet, self.catalogue, self.stand_ins = sheet, catalogue, stand_ins
        self.slugs = slugs_by_name(catalogue)
        self.found: dict[str, tuple[int, Card]] = {}
        self.reading = Reading(errors=list(sheet.errors))
        if sheet.ignored:
            names = ", ".join(list(sheet.ignored)[:20])
            reason = Phrase("These columns are not read: %(names)s.", names=names)
            self.reading.notices.append(Remark(reason))

    def read(self, row: Row) -> None:
        try:
            slug = self._slug(row)
            if slug is None:
                self.reading.notices.append(Remark(Phrase("No card here; skipped."), row.number))
                return
            card = self._card(row, slug)
            first, same = self.found.setdefault(slug, (row.number, card))
            if same != card:
                reason = Phrase("Row %(row)s gives other values for this card.", row=first)
                raise _RowError(("", reason))
        except _RowError as error:
            self.reading.errors += [self._remark(row.number, *fault) for fault in error.faults]

    def finish(self) -> Reading:
        reading = self.reading
        changed = {s: card for s, (_, card) in self.found.items() if card != self.catalogue.get(s)}
        names = {squeeze(c.name): c for s, c in self.catalogue.items() if s not in changed}
        for slug, card in changed.items():
            if names.setdefault(squeeze(card.name), card) is not card:
                reason = Phrase("Two cards are called “%(name)s”.", name=card.name)
                reading.errors.append(self._remark(self.found[slug][0], "name", reason))
        if len({*self.catalogue, *changed}) > MAX_CATALOGUE_CARDS:
            limit = MAX_CATALOGUE_CARDS
            reading.errors.append(Remark(Phrase("The limit is %(limit)s cards.", limit=limit)))
        if not self.found and not reading.errors:
            reading.errors.append(Remark(Phrase("This file lists no card.")))
        reading.errors.sort(key=lambda error: error.row or 0)
        reading.cards = {} if reading.errors else changed
        return reading

    def _remark(self, number: int, column: str, reason: Phrase) -> Remark:
        return Remark(reason, number, self.sheet.headings.get(column, column))

    def _slug(self, row: Row) -> str | None:
        """None for a line of text among the cards, such as a heading or a signature."""
        slug, name = row.cells.get("slug", "").lower(), row.cells.get("name", "")
        if slug in self.catalogue:
            return slug
        if known := self.slugs.get(squeeze(slug or name)):
            return known
        if sum(map(bool, row.cells.values())) < 2 and not row.records:
            return None
        column, wanted = ("slug", slug) if slug else ("name", name)
        if not wanted:
            raise _RowError(("", Phrase("It has neither a slug nor a name.")))
        is_whole = bool(name and row.cells.get("category"))
        if slug and is_whole:
            return slug
        near = process.extractOne(
            squeeze(wanted[:100]), list(self.slugs), scorer=fuzz.ratio, score_cutoff=_LOOKS_MISSPELT
        )
        if near:
            reason = Phrase(
                "No card is called “%(name)s”. Is it %(near)s? If it is new, give it a slug.",
                name=quoted(wanted),
                near=self.catalogue[self.slugs[near[0]]].name,
            )
        elif is_whole:
            return slug_for(name, self.catalogue)
        else:
            reason = Phrase(
                "No card is called “%(name)s”. A new card needs a name, a category and its values.",
                name=quoted(wanted),
            )
        raise _RowError((column, reason))

    def _card(self, row: Row, slug: str) -> Card:
        before = self.catalogue.get(slug)
        entered = _entered(row, before)
        marked = entered.pop("provisional", None)
        card = _corrected(slug, before, entered, marked)
        if before and marked and (stale := self._stale_fields(before, card, marked)):
            reason = Phrase(
                "This is our old stand-in, so the confirmed value stays. To change it all the "
                "same, take it out of the “provisional” column."
            )
            self.reading.notices += [self._remark(row.number, column_of(f), reason) for f in stale]
            dropped = {
                *stale,
                *(("icons", "unplayed_icons") if card.effects_field in stale else ()),
            }
            kept = {name: value for name, value in entered.items() if name not in dropped}
            card = _corrected(slug, before, kept, marked)
        return card

    def _stale_fields(self, before: Card, card: Card, marked: set[str]) -> list[str]:
        """Values confirmed since the file was exported, which its untouched cells would undo."""
        stand_in = self.stand_ins.get(card.slug)
        if stand_in is None:
            return []
        ours, old, new = values_of(stand_in), values_of(before), values_of(card)
        unconfirmed = set(before.provisional)
        if "icons" not in unconfirmed and card.icons != before.icons:
            unconfirmed.discard(before.effects_field)
        return [
            name
            for name in stand_in.provisional
            if column_of(name) in marked and name not in unconfirmed
            if name in new and new[name] == ours[name] != old.get(name)
        ]


def _entered(row: Row, before: Card | None) -> Values:
    """The row's values under the names that `corrected` takes, and its `provisional` columns."""
    old = values_of(before) if before else {}
    exported = write_cells(before) if before else {}
    values, faults = {}, []
    for column, text in row.cells.items():
        if column == "slug" or says_nothing(column, text):
            continue
        if column in old and text.split() == exported[column].split():
            values[column] = old[column]
            continue
        try:
            values[column] = read_cell(column, text)
        except RefusalError as refusal:
            faults.append((column, refusal.reason))
    if faults:
        raise _RowError(*faults)
    # A name that only finds the card, or differs in capitals or accents, does not rename it.
    if before and "name" in values:
        names = map(squeeze, (before.name, *before.other_spellings))
        if not row.cells.get("slug") or squeeze(values["name"]) in names:
            del values["name"]
    _place_effects(values, old)
    return values | _nested_values(row)


def _place_effects(values: Values, old: Values) -> None:
    effects = values.pop("effects", None)
    if effects is None:
        return
    values.pop("icons", None)
    if values.get("category", old.get("category")) != Category.CHALLENGE:
        if any("trigger" in effect for effect in effects):
            raise _RowError(("effects", Phrase("Only a Challenge’s effect has a moment to fire.")))
        values["abilities"] = effects
    elif len(effects) > 1:
        raise _RowError(("effects", Phrase("A Challenge has one effect at most.")))
    else:
        values["effect"] = {"trigger": Trigger.REVEAL.value, **effects[0]} if effects else None


def _nested_values(row: Row) -> Values:
    values = {}
    if "abilities" in row.records:
        values["abilities"] = row.records["abilities"]
    if (challenge := row.records.get("challenge")) is not None:
        try:
            values |= challenge_values(challenge_to_record(challenge_from_record(challenge)))
        except RefusalError as refusal:
            raise _RowError(("challenge", refusal.reason)) from None
    return values


def _corrected(slug: str, before: Card | None, entered: Values, marked: set[str] | None) -> Card:
    """Taking a value out of `provisional` confirms it, if the row states that value."""
    entered = dict(entered)
    icons = entered.pop("icons", None)
    try:
        card = corrected(slug, before, entered, ())
    except RefusalError as refusal:
        name, reason = fault_of(refusal)
        raise _RowError((column_of(name), reason)) from None
    old, new = values_of(before) if before else {}, values_of(card)
    misplaced = [
        n for n, value in entered.items() if value and n not in new and value != old.get(n)
    ]
    if misplaced:
        reason = Phrase("This sort of card has no such value.")
        raise _RowError(*((column_of(name), reason) for name in misplaced))
    if before is None:
        unconfirmed = [name for name in new if column_of(name) in (marked or ())]
    else:
        unconfirmed = [
            n for n in new if marked is None or column_of(n) in marked or n not in entered
        ]
    states_effects = card.effects_field in entered
    if marked and EFFECT_DETAILS in marked and "effects" not in marked and states_effects:
        return _with_guessed_details(before, corrected(slug, before, entered, unconfirmed))
    card = corrected(slug, before, entered, [*unconfirmed, "icons"])
    if icons is None or states_effects:
        return card
    if (marked is None or "effects" in marked) and before and set(icons) == set(before.icons):
        return card
    try:
        return with_values(card, slug, {"icons": icons})
    except RefusalError as refusal:
        raise _RowError(("icons", fault_of(refusal)[1])) from None


def _with_guessed_details(before: Card | None, card: Card) -> Card:
    """The row confirms its icons only, so its details must not pass for printed ones."""
    name = card.effects_field
    if before and before.effects_field == name and set(before.icons) == set(card.icons):
        if name not in before.provisional:
            return with_values(
                card, card.slug, {n: values_of(before)[n] for n in (name, "unplayed_icons")}
            )
        if "icons" not in before.provisional and before.effects != card.effects:
            return card  # details typed over an export's, which confirms them as in any cell
    return replace(card, provisional=(*card.provisional, name))
