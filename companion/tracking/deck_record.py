"""How a deck has done in its keeper's games, tracked and played."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from cards.names import fold
from cards.web.partials import render_page_or_partial
from cards.web.visitors import Visitor, visitor_of
from companion.tables import history
from companion.tables.models import Seat
from companion.tables.seat_decks import DeckNames, digest_of
from decks.access import editable_deck_or_404
from decks.models import Deck


@dataclass
class Record:
    total: history.Tally
    kinds: Counter[str] = field(default_factory=Counter)
    by_rival: dict[str, history.Tally] = field(default_factory=dict)
    by_version: dict[str, history.Tally] = field(default_factory=dict)


def record_of(deck: Deck, visitor: Visitor) -> Record:
    """Only games that the visitor was at count: other people's are their own business."""
    tables = history.tables_of(visitor).filter(finished_at__isnull=False)
    tables = tables.filter(pk__in=Seat.objects.filter(deck=deck).values("table"))
    record, deck_name = Record(history.Tally(deck.title)), DeckNames(visitor)
    for table, group in groupby(history.seats_at(tables), lambda seat: seat.table):
        seats, side_of = list(group), table.spec.side_of
        # What the computer does with a deck is for the coach to tell.
        pilots = [s for s in seats if s.deck_id == deck.pk and (not s.bot or s.has_stand_in)]
        # Partners who share the deck make one game for it. A mirror match makes one for each side.
        for side, seat in {side_of(each.index): each for each in pilots}.items():
            names = {deck_name(s) or _("Unnamed deck") for s in seats if side_of(s.index) != side}
            rival = " + ".join(sorted(names)) or _("Solo, with no opponent")
            for tally in (
                record.total,
                record.by_rival.setdefault(fold(rival) or rival, history.Tally(rival)),
                record.by_version.setdefault(seat.deck_digest, history.Tally(_version(deck, seat))),
            ):
                tally.games += 1
                tally.wins += seat.index in table.winners
            record.kinds[table.kind] += 1
    return record


def _version(deck: Deck, seat: Seat) -> str:
    """Versions with the same cards count as one, named for its latest game."""
    if seat.deck_digest == digest_of(deck.cards):
        return _("As it is now")
    return _("Version %(number)s") % {"number": seat.deck_version}


@require_safe
def deck_record(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = editable_deck_or_404(request, deck_id)
    record = record_of(deck, visitor_of(request))
    by_rival = sorted(record.by_rival.values(), key=lambda each: -each.games)
    context = {"deck": deck, "record": record, "by_rival": by_rival}
    return render_page_or_partial(request, "tracking/deck_record.html", "record", context)
