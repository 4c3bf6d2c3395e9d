"""What a card file would change. Rows and columns that it leaves out change nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cards.card_files.cells import column_of, read_cell, says_nothing, write_cells
from cards.card_files.faults import Remark, RowError
from cards.card_files.matching import RowMatcher
from cards.card_files.outdated import (
    History,
    erased_texts,
    no_history,
    old_stand_ins,
    untouched_values,
)
from cards.card_files.rows import Row, Sheet, WorkbookReader, read_sheet
from cards.clashes import false_claims
from cards.corrections import (
    Values,
    challenge_values,
    corrected,
    fault_of,
    values_of,
    with_values,
)
from cards.definitions import MAX_CATALOGUE_CARDS, Card, Category, Trigger
from cards.names import squeeze
from cards.phrases import Phrase, RefusalError
from cards.records import EFFECT_DETAILS, challenge_from_record, challenge_to_record
from cards.workbooks import sheets_as_csv


@dataclass(slots=True)
class Reading:
    """`cards` are those that differ from the catalogue's; there are none if there is an error."""

    cards: dict[str, Card] = field(default_factory=dict)
    errors: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)


def read_card_file(
    data: bytes,
    catalogue: Mapping[str, Card],
    stand_ins: Mapping[str, Card],
    *,
    history: History = no_history,
    read_workbook: WorkbookReader = sheets_as_csv,
) -> Reading:
    """`stand_ins`, the cards as bundled, and `history` tell which cells are out of date."""
    sheet = read_sheet(data, read_workbook)
    reader = _Reader(sheet, catalogue, stand_ins, history)
    for row in sheet.rows:
        reader.read(row)
    return reader.finish()


class _Reader:
    def __init__(
        self,
        sheet: Sheet,
        catalogue: Mapping[str, Card],
        stand_ins: Mapping[str, Card],
        history: History,
    ) -> None:
        self.sheet, self.catalogue, self.stand_ins = sheet, catalogue, stand_ins
        self.history = history
        self.matcher = RowMatcher(catalogue)
        self.found: dict[str, tuple[int, Card]] = {}
        self.reading = Reading(errors=list(sheet.errors))
        self.reading.notices += sheet.notices
        if sheet.ignored:
            names = ", ".join(list(sheet.ignored)[:20])
            reason = Phrase("These columns are not read: %(names)s.", names=names)
            self.reading.notices.append(Remark(reason))

    def read(self, row: Row) -> None:
        try:
            slug = self.matcher.slug_of(row)
            if slug is None:
                self.reading.notices.append(Remark(Phrase("No card here; skipped."), row.number))
                return
            card = self._card(row, slug)
            if self._was_removed(row, card):
                reason = Phrase("This card has been removed from the site since, and stays out.")
                self.reading.notices.append(Remark(reason, row.number))
                return
            first, same = self.found.setdefault(slug, (row.number, card))
            if same != card:
                reason = Phrase("Row %(row)s gives other values for this card.", row=first)
                raise RowError(("", reason))
        except RowError as error:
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
        elif not reading.errors:
            self._check_claims(changed)
        if not self.found and not reading.errors:
            reading.errors.append(Remark(Phrase("This file lists no card.")))
        reading.errors.sort(key=lambda error: error.row or 0)
        reading.cards = {} if reading.errors else changed
        return reading

    def _check_claims(self, changed: Mapping[str, Card]) -> None:
        for card, refusal in false_claims(changed, self.catalogue):
            row, column = self.found[card.slug][0], refusal.details["field"]
            self.reading.errors.append(self._remark(row, column, refusal.reason))

    def _remark(self, number: int, column: str, reason: Phrase) -> Remark:
        return Remark(reason, number, self.sheet.headings.get(column, column))

    def _card(self, row: Row, slug: str) -> Card:
        before = self.catalogue.get(slug)
        entered = _entered(row, before)
        marked = entered.pop("provisional", None)
        card = _corrected(slug, before, entered, marked)
        if before is None or card == before:
            return card
        if outdated := self._outdated(row, before, card, marked):
            if card.effects_field in outdated:
                outdated |= {"icons", "unplayed_icons"}
            kept = {name: value for name, value in entered.items() if name not in outdated}
            card = _corrected(slug, before, kept, marked)
        return _still_found_by_its_old_name(before, card)

    def _outdated(self, row: Row, now: Card, card: Card, marked: set[str] | None) -> set[str]:
        """The values that the row only repeats from an older export, each with a notice."""
        guesses = old_stand_ins(self.stand_ins.get(card.slug), now, card, marked or set())
        untouched = []
        if row.is_exported:
            catalogues = self.history(row.revision)
            for exported in {each[card.slug] for each in catalogues if card.slug in each}:
                untouched += untouched_values(exported, now, card, marked or set())
            if catalogues and row.revision is None:
                untouched += erased_texts(now, card)
        guess = Phrase(
            "This is our old stand-in, so the confirmed value stays. To change it all the "
            "same, take it out of the “provisional” column."
        )
        newer = Phrase(
            "The site has a newer value than this file, and keeps it. To change it, download "
            "the spreadsheet again."
        )
        reasons = dict.fromkeys(sorted(untouched), newer) | dict.fromkeys(guesses, guess)
        for name, reason in reasons.items():
            self.reading.notices.append(self._remark(row.number, column_of(name), reason))
        return set(reasons)

    def _was_removed(self, row: Row, card: Card) -> bool:
        """Whether the row only repeats a card that has left the catalogue since the export."""
        if card.slug in self.catalogue or row.revision is None:
            return False
        return any(each.get(card.slug) == card for each in self.history(row.revision))


def _still_found_by_its_old_name(before: Card, card: Card) -> Card:
    """A card renamed to one of its other spellings trades that spelling for its old name."""
    if card.name == before.name:
        return card
    new = squeeze(card.name)
    spellings = (before.name if squeeze(each) == new else each for each in card.other_spellings)
    return replace(card, other_spellings=tuple(dict.fromkeys(spellings)))


def _entered(row: Row, before: Card | None) -> Values:
    """The row's values under the names that `corrected` takes, and its `provisional` columns."""
    old = values_of(before) if before else {}
    exported = write_cells(before) if before else {}
    values, faults = {}, []
    for column, text in row.cells.items():
        if column in ("slug", "revision") or says_nothing(column, text):
            continue
        if column in old and text.split() == exported[column].split():
            values[column] = old[column]
            continue
        try:
            values[column] = read_cell(column, text)
        except RefusalError as refusal:
            faults.append((column, refusal.reason))
    if faults:
        raise RowError(*faults)
    # A name that only finds the card, or differs in capitals or accents, does not rename it.
    if before and "name" in values:
        has_slug = row.cells.get("slug", "").lower() == before.slug
        if not has_slug or squeeze(values["name"]) == squeeze(before.name):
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
            raise RowError(("effects", Phrase("Only a Challenge’s effect has a moment to fire.")))
        values["abilities"] = effects
    elif len(effects) > 1:
        raise RowError(("effects", Phrase("A Challenge has one effect at most.")))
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
            raise RowError(("challenge", refusal.reason)) from None
    return values


def _corrected(slug: str, before: Card | None, entered: Values, marked: set[str] | None) -> Card:
    """Taking a value out of `provisional` confirms it, if the row states that value."""
    entered = dict(entered)
    icons = entered.pop("icons", None)
    try:
        card = corrected(slug, before, entered, ())
    except RefusalError as refusal:
        name, reason = fault_of(refusal)
        raise RowError((column_of(name), reason)) from None
    old, new = values_of(before) if before else {}, values_of(card)
    misplaced = [
        n for n, value in entered.items() if value and n not in new and value != old.get(n)
    ]
    if misplaced:
        reason = Phrase("This sort of card has no such value.")
        raise RowError(*((column_of(name), reason) for name in misplaced))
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
        raise RowError(("icons", fault_of(refusal)[1])) from None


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
