import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from cards.bundled import bundled_catalogue
from cards.card_files import rows
from cards.card_files.reading import read_card_file
from cards.catalogue import newest_or_bundled_catalogue
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from decks import rules
from decks.formats.lists import MAX_BYTES, read_file
from decks.formats.reading import Unread, printable
from decks.verdict import Verdict, judge_reading

NOT_LEGAL, NOT_READ_IN_FULL = 1, 2


class Command(BaseCommand):
    help = "Judge a deck list. Exits 0 if it is legal, 1 if not, 2 if it cannot be read in full."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a list, CSV, JSON or deck code; - for standard input")
        parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
        parser.add_argument(
            "--cards", metavar="CARD_FILE", help="judge by the values in this file of cards"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        catalogue = newest_or_bundled_catalogue()
        file = options["cards"] or options["file"]
        try:
            if options["cards"]:
                catalogue = _with_card_file(catalogue, file)
            file = options["file"]
            verdict = judge_reading(read_file(_contents(file, MAX_BYTES), catalogue), catalogue)
        except RefusalError as refusal:
            self.stderr.write(say(refusal.reason))
            if options["json"]:
                # Still a verdict, so that a program has one shape to read.
                unread = Unread(None, printable(file), refusal.reason)
                error = {"code": refusal.code, "message": say(refusal.reason)}
                self._print_json(Verdict({}, [], [], [unread]).to_json(say) | error)
            sys.exit(NOT_READ_IN_FULL)
        if options["json"]:
            self._print_json(verdict.to_json(say))
        else:
            self._print("\n".join(_report(verdict, catalogue)))
        if not verdict.legal:
            sys.exit(NOT_READ_IN_FULL if verdict.unread else NOT_LEGAL)

    def _print_json(self, document: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(document, indent=2))

    def _print(self, text: str) -> None:
        # A Windows pipe cannot encode the emoji in a deck's name.
        encoding = sys.stdout.encoding or "utf-8"
        self.stdout.write(text.encode(encoding, "replace").decode(encoding))


def _with_card_file(catalogue: Catalogue, file: str) -> Catalogue:
    reading = read_card_file(_contents(file, rows.MAX_BYTES), catalogue, bundled_catalogue())
    if reading.errors:
        reason = Phrase(
            "The card file %(file)s cannot be used. %(fault)s",
            file=printable(file),
            fault=reading.errors[0].message,
        )
        raise RefusalError("bad_card_file", reason)
    return Catalogue({**catalogue, **reading.cards}.values(), catalogue.revision)


def _contents(file: str, limit: int) -> bytes:
    """At most one byte past the limit, which is enough to refuse a huge file."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(file).open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        reason = Phrase(
            "Cannot open %(file)s: %(cause)s.", file=printable(file), cause=error.strerror
        )
        raise RefusalError("cannot_open", reason) from error


def _report(verdict: Verdict, catalogue: Catalogue) -> Iterator[str]:
    if verdict.name:
        yield verdict.name
    outcome = _("Not read in full") if verdict.unread else say(verdict.outcome)
    cards, challenges = rules.sizes(verdict.cards, catalogue)
    yield _("%(outcome)s. Poranduba cards: %(cards)s. Challenges: %(challenges)s.") % {
        "outcome": outcome,
        "cards": cards,
        "challenges": challenges,
    }
    for unread in verdict.unread:
        place = _("Line %(line)s") % {"line": unread.line} + ", " if unread.line else ""
        yield f"  ? {place}“{unread.text}”: {say(unread.message)}"
        if unread.suggestions:
            names = " / ".join(catalogue[slug].name for slug in unread.suggestions)
            yield "    " + _("Did you mean %(names)s?") % {"names": names}
    for problem in verdict.problems:
        at_fault = problem.cards if problem.found > problem.limit else ()
        names = ", ".join(catalogue[slug].name for slug in at_fault if slug != problem.subject)
        yield f"  - {say(problem.message)}" + (f" ({names})" if names else "")
    for notice in verdict.notices:
        yield f"  * {say(notice.message)}"
    if verdict.rests_on:
        names = ", ".join(catalogue[slug].name for slug in verdict.rests_on)
        yield "  * " + _("Check these against the printed cards: %(names)s.") % {"names": names}
        yield "    " + _(
            "“Check my icons”, on the deck’s page, takes one tap a card. "
            "Then save your cards as a file, and pass it with --cards."
        )
