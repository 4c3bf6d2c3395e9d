"""The rows of the two spreadsheets, each for a reader and in the released form for programs."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.translation import pgettext

from cards.phrases import Phrase
from cards.web.language import say
from companion.tables.history import Summary
from companion.tables.models import Event, Seat
from companion.tables.outcomes import name_of
from companion.tables.seat_decks import DeckNames
from companion.tracking.chart import totals_by_tap
from companion.tracking.stored import StoredTracker

Row = list[object]


def games(summaries: Sequence[Summary], deck_name: DeckNames) -> Iterator[Row]:
    """One row for each player of each game, and two columns for each of the game's scores."""
    most = max((len(summary.totals) for summary in summaries), default=0)
    headings: Row = [
        pgettext("spreadsheet", "Table"),
        pgettext("spreadsheet", "Game"),
        pgettext("spreadsheet", "Started"),
        pgettext("spreadsheet", "Finished"),
        pgettext("spreadsheet", "Player"),
        pgettext("spreadsheet", "Deck"),
        pgettext("spreadsheet", "Won"),
    ]
    for number in range(1, most + 1):
        headings.append(pgettext("spreadsheet", "Score %(number)s: whose") % {"number": number})
        headings.append(pgettext("spreadsheet", "Score %(number)s") % {"number": number})
    yield headings
    for summary in summaries:
        table = summary.table
        game = [
            table.pk,
            table.title,
            _local_time(table.created_at),
            _local_time(table.finished_at),
        ]
        scores = [cell for label, total in summary.totals for cell in (_words(label), total)]
        blanks = [""] * (2 * most - len(scores))
        for seat in table.seats.all():
            yield [*game, name_of(seat), deck_name(seat), _won(summary, seat), *scores, *blanks]


def games_for_programs(summaries: Sequence[Summary], deck_name: DeckNames) -> Iterator[Row]:
    yield ["table", "game", "kind", "started", "finished", "player", "deck", "won", "totals"]
    for summary in summaries:
        table = summary.table
        game = [table.pk, table.game, table.kind, _time(table.created_at), _time(table.finished_at)]
        totals = "; ".join(f"{_words(label)}: {total}" for label, total in summary.totals)
        for seat in table.seats.all():
            yield [*game, name_of(seat), deck_name(seat), _won(summary, seat), totals]


def log(stored: StoredTracker) -> Iterator[Row]:
    """One row for each event, with every score as the taps that still count leave it."""
    yield [
        pgettext("spreadsheet", "Number"),
        pgettext("spreadsheet", "Time"),
        pgettext("spreadsheet", "What happened"),
        pgettext("spreadsheet", "Taken back"),
        *(_words(label) for label, _ in stored.totals()),
    ]
    totals = iter(totals_by_tap(stored))
    scores = next(totals)
    for event in _events(stored):
        if event.standing:
            scores = next(totals, scores)
        text, undone = say(stored.describe(event)), int(event.undone_in is not None)
        yield [event.version, _local_time(event.at), text, undone, *scores]


def log_for_programs(stored: StoredTracker) -> Iterator[Row]:
    yield ["version", "time", "type", "text", "undone"]
    for event in _events(stored):
        text, undone = say(stored.describe(event)), int(event.undone_in is not None)
        yield [event.version, _time(event.at), event.type, text, undone]


def _events(stored: StoredTracker) -> Iterator[Event]:
    return iter(stored.table.events.defer("checkpoint").order_by("version"))


def _words(label: str | Phrase) -> str:
    return label if isinstance(label, str) else say(label)


def _won(summary: Summary, seat: Seat) -> int | str:
    return int(seat.index in summary.table.winners) if summary.table.finished else ""


def _time(moment: datetime | None) -> str:
    return timezone.localtime(moment).isoformat(" ", "seconds") if moment else ""


def _local_time(moment: datetime | None) -> str:
    """A spreadsheet reads a time as such only without its zone."""
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M:%S}" if moment else ""
