"""Add up what the lines of a list said, accounting for every one of them."""

from collections import defaultdict

from cards.definitions import Catalogue
from cards.names import fold
from cards.phrases import Phrase, PluralPhrase
from decks.formats.card_lookup import card_lookup
from decks.formats.entries import MAX_ENTRY_LENGTH, NUMBER, Entry, whole_number
from decks.formats.first_line import FirstCard, role_of_first_card
from decks.formats.headings import DECK_WORDS, Heading, means_sideboard
from decks.formats.lines import CrossedOut, Item, Name, TableHeader
from decks.formats.numbering import Meaning, meanings
from decks.formats.reading import (
    MAX_COUNT,
    MAX_NAME_LENGTH,
    Notice,
    Reading,
    Unread,
    bad_count,
    printable,
)
from decks.formats.totals import Section, mismatched_totals

_REMARKS = {
    "numbering_ignored": Phrase("The numbers in front were read as numbering, not as copies"),
    "numbers_read_as_counts": Phrase("The numbers in front were read as copies, not as numbering"),
    "note_ignored": Phrase("Notes beside the cards were left out"),
    "crossed_out": Phrase("Cards in a comment or struck through were left out"),
    "sideboard_ignored": Phrase("Cards in a sideboard are not part of the deck and were left out"),
    "zero_copies": Phrase("Cards with a count of zero were left out"),
    "text_around_table": Phrase("Text around the table was left out"),
    "first_line_is_a_card": Phrase("A name with no count was read as one card, not as a title"),
    "repeated_card": Phrase("A card that was already listed had its copies added up"),
    "other_name_ignored": Phrase("The deck already has a name, so another was left out"),
}
_LINES_NAMED = 8
_LARGEST_LIKELY_COUNT = 99


def tally(items: list[Item], catalogue: Catalogue) -> Reading:
    return _Tally(catalogue).add_up(items)


class _Tally:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.lookup = card_lookup(catalogue)
        self.reading = Reading()
        self.sections = [Section(None)]
        self.in_sideboard = False
        self.first_card: str | None = None
        self.remarks: defaultdict[str, list[int]] = defaultdict(list)

    def add_up(self, items: list[Item]) -> Reading:
        items = self._without_text_around_table(self._without_title(items))
        meaning_of = meanings([item for item in items if isinstance(item, Entry)])
        if items and isinstance(items[0], Entry):
            self.first_card = items[0].slug
        for item in items:
            match item:
                case Entry() | Unread() if self.in_sideboard and item.line:
                    self.remarks["sideboard_ignored"].append(item.line)
                case Entry() if item.note and means_sideboard(item.note):
                    self.remarks["sideboard_ignored"].append(item.line)
                case Entry():
                    self._add(item, meaning_of[item.marker] if item.marker else Meaning.COUNTS)
                case Heading():
                    self._open_section(item)
                case Name():
                    self._name(item)
                case CrossedOut():
                    self.remarks["crossed_out"].append(item.line)
                case TableHeader():
                    self._ignore_columns(item.ignored_columns)
                case Unread():
                    self.reading.unread.append(item)
        self.reading.notices += [_remark(code, lines) for code, lines in self.remarks.items()]
        self.reading.notices += mismatched_totals(self.sections, self.reading.cards, self.catalogue)
        return self.reading

    def _open_section(self, heading: Heading) -> None:
        if "sideboard" in heading.groups:
            self.in_sideboard = True
        elif self.in_sideboard and self._resumes_the_deck(heading):
            self.in_sideboard = False
        if not self.in_sideboard:
            self.sections.append(Section(heading))

    def _resumes_the_deck(self, heading: Heading) -> bool:
        """After a sideboard, "Desafios" is the deck's own unless the deck already has some."""
        if heading.names_the_deck:
            return True
        if heading.is_total or not heading.groups:
            return False
        return not any(heading.covers(self.catalogue[slug]) for slug in self.reading.cards)

    def _without_title(self, items: list[Item]) -> list[Item]:
        if len(items) < 2 or any(isinstance(item, Name) for item in items):
            return items
        first = items[0]
        if not isinstance(first, Entry | Heading):
            return items
        if isinstance(first, Heading):
            is_title = first.could_be_title
        elif first.slug:
            role = role_of_first_card(first, items[1:])
            is_title = role is FirstCard.TITLE
            if role is FirstCard.LIKELY_CARD:
                self.remarks["first_line_is_a_card"].append(first.line)
        else:
            is_title = self._is_prose(first)
        if not is_title:
            return items
        self.reading.name = printable(first.text.strip(' ;,|"*_=:-#'), MAX_NAME_LENGTH)
        reason = Phrase(
            "Line %(line)s was taken as the deck’s name: “%(name)s”.",
            line=first.line,
            name=self.reading.name,
        )
        self.reading.notices.append(Notice("name_from_first_line", reason))
        return items[1:]

    def _is_prose(self, entry: Entry) -> bool:
        """True unless the line could be someone's try at a card."""
        if entry.slug or entry.marker:
            return False
        if not DECK_WORDS.isdisjoint(fold(entry.text[:200]).split()):
            return len(self.lookup.mentioned_in(entry.text)) <= (not entry.numbers)
        counts = (whole_number(number) for number in entry.numbers)
        if any(count is not None and count <= _LARGEST_LIKELY_COUNT for count in counts):
            return False
        return not self.lookup.resembling(entry.name) and not self.lookup.mentioned_in(entry.text)

    def _without_text_around_table(self, items: list[Item]) -> list[Item]:
        start = next((at for at, item in enumerate(items) if isinstance(item, TableHeader)), None)
        if start is None:
            return items
        totals = (
            at for at, item in enumerate(items) if isinstance(item, Heading) and item.is_total
        )
        end = max(totals, default=len(items))
        kept: list[Item] = []
        for at, item in enumerate(items):
            outside = at < start or at > end > start
            if outside and isinstance(item, Entry) and self._is_prose(item):
                self.remarks["text_around_table"].append(item.line)
            else:
                kept.append(item)
        return kept

    def _name(self, item: Name) -> None:
        name = printable(item.text, MAX_NAME_LENGTH)
        if not self.reading.name:
            self.reading.name = name
        elif name != self.reading.name:
            self.remarks["other_name_ignored"].append(item.line)

    def _ignore_columns(self, titles: tuple[str, ...]) -> None:
        if titles and all(notice.code != "columns_ignored" for notice in self.reading.notices):
            reason = Phrase(
                "These columns were left out: %(titles)s.", titles=printable(", ".join(titles))
            )
            self.reading.notices.append(Notice("columns_ignored", reason))

    def _add(self, entry: Entry, meaning: Meaning) -> None:
        numbers = entry.numbers[1:] if meaning is Meaning.NUMBERING else entry.numbers
        if entry.slug is None:
            # A number inside the name ("Ana: 3 Boitatá") may be the count as well.
            inner = _copies((*numbers, *NUMBER.findall(entry.name[:MAX_ENTRY_LENGTH])), meaning)
            known = None if isinstance(inner, Phrase) else inner
            self.lookup.report_unknown(
                self.reading, entry.name, line=entry.line, text=entry.text, copies=known
            )
            return
        copies = _copies(numbers, meaning)
        held = self.reading.cards.get(entry.slug, 0)
        if not isinstance(copies, Phrase) and held + copies > MAX_COUNT:
            copies = Phrase("That makes more than %(limit)s copies of one card.", limit=MAX_COUNT)
        if isinstance(copies, Phrase):
            unread = Unread(entry.line, printable(entry.text), copies, (entry.slug,))
            self.reading.unread.append(unread)
            return
        if copies:
            self.reading.cards[entry.slug] = held + copies
            self.sections[-1].copies.append(copies)
        else:
            self.remarks["zero_copies"].append(entry.line)
        # A first line such as "Caipora 2" may have been a title.
        if held and numbers and entry.slug == self.first_card:
            self.remarks["repeated_card"].append(entry.line)
        if entry.note:
            self.remarks["note_ignored"].append(entry.line)
        if meaning is Meaning.NUMBERING:
            self.remarks["numbering_ignored"].append(entry.line)
        elif meaning is Meaning.LIKELY_COUNTS:
            self.remarks["numbers_read_as_counts"].append(entry.line)


def _copies(numbers: tuple[str, ...], meaning: Meaning) -> int | Phrase:
    """The count, or why there is none."""
    if len(numbers) > 1:
        return Phrase("This line has more than one number. Keep only the count of copies.")
    if not numbers:
        return 1
    copies = whole_number(numbers[0])
    if copies is None:
        return bad_count(numbers[0])
    if meaning is Meaning.UNCLEAR and copies != 1:
        return Phrase(
            "Is %(number)s the count or the item’s number? Write “%(number)sx” for copies.",
            number=copies,
        )
    return copies


def _remark(code: str, lines: list[int]) -> Notice:
    lines = list(dict.fromkeys(lines))
    named = ", ".join(map(str, lines[:_LINES_NAMED])) + ("…" if len(lines) > _LINES_NAMED else "")
    return Notice(
        code,
        PluralPhrase(
            "%(remark)s (line %(lines)s).",
            "%(remark)s (lines %(lines)s).",
            len(lines),
            remark=_REMARKS[code],
            lines=named,
        ),
    )
