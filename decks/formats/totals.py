"""Check the numbers that a list's headings and totals state against the cards that were read."""

from dataclasses import dataclass, field

from cards.definitions import Catalogue
from cards.phrases import Phrase
from decks import rules
from decks.formats.headings import Heading
from decks.formats.reading import Notice, printable

_MAX_CHECKED = 60


@dataclass(slots=True)
class Section:
    """The copies read between one heading or total and the next."""

    heading: Heading | None
    copies: list[int] = field(default_factory=list)


def mismatched_totals(
    sections: list[Section], deck: rules.Counts, catalogue: Catalogue
) -> list[Notice]:
    """A number passes if any fair way of counting gives it, as lists count in many ways."""
    notices = []
    for at, section in enumerate(sections[:_MAX_CHECKED]):
        heading = section.heading
        if heading is None or not heading.stated:
            continue
        # Most headings count the lines below them, which is also the cheapest way to try.
        if section.copies and heading.stated[0] == sum(section.copies):
            continue
        covered = sum(n for slug, n in deck.items() if heading.covers(catalogue[slug]))
        above = sum(sections[at - 1].copies)
        if heading.groups:
            found = sum(section.copies) or covered
            fair = {found, covered, len(section.copies), 0 if section.copies else above}
            fair |= {sum(deck.values())} if "poranduba" in heading.groups else set()
        else:
            found = sum(deck.values())
            fair = {found, above, sum(section.copies), *rules.sizes(deck, catalogue)}
        # The first number decides: "Desafios 12/14" says that there are twelve.
        if heading.stated[0] not in fair and sum(heading.stated) not in fair:
            reason = Phrase(
                "Line %(line)s says “%(text)s”, but we counted %(found)s. Check for missing lines.",
                line=heading.line,
                text=printable(heading.text, 60),
                found=found,
            )
            notices.append(Notice("total_mismatch", reason))
    return notices
