"""Finished tables as replays, and replay files as finished tables."""

from functools import partial
from hashlib import sha256

from django.db import transaction

from cards.catalogue import current_catalogue
from cards.phrases import Phrase, RefusalError
from cards.records import catalogue_to_record
from cards.web.visitors import Visitor
from companion.play import daily
from companion.play.replay_file import Replay, read_replay
from companion.play.stored import StoredGame, opening_state
from companion.play.viewpoint import would_spoil
from companion.tables import history, joining
from companion.tables.access import Access
from companion.tables.models import FROM_FILE, Event, Role, Seat, Table


def check_may_replay(table: Table, access: Access) -> None:
    if not table.finished:
        reason = Phrase("The replay opens when the game is over.")
        raise RefusalError("not_finished", reason, status=409)
    if would_spoil(StoredGame(table), access):
        raise _spoils_the_daily_deal()


def _spoils_the_daily_deal() -> RefusalError:
    reason = Phrase("Others are still playing this daily deal. Its replay opens tomorrow.")
    return RefusalError("daily_deal", reason, status=403)


def replay_of(table: Table) -> Replay:
    stored = StoredGame(table)
    names = [seat.name for seat in table.seats.all()]
    played = [move for _, move in stored.moves()]
    return Replay(stored.setup, names, stored.catalogue, played, stored.game, stored.daily)


def open_file(visitor: Visitor, data: bytes) -> Table:
    """Keep a replay file as a finished table of the visitor's, once however often it is opened."""
    digest = sha256(data).hexdigest()[:32]
    if opened := history.tables_of(visitor).filter(**{f"options__{FROM_FILE}": digest}).first():
        return opened
    replay = read_replay(data, partial(_seed_unless_it_spoils, visitor))
    setup, ending, catalogue = replay.setup, replay.ending, current_catalogue()
    table = Table(kind="play", game=setup.game, version=len(replay.moves))
    table.replace_key()
    table.catalogue_revision = catalogue.revision
    table.options = {FROM_FILE: digest, "mode": ending.view(None).get("mode")}
    table.state = {**opening_state(setup, ending, []), "daily": replay.daily}
    if table.spec.uses_cards and replay.catalogue != catalogue:
        table.state["catalogue"] = catalogue_to_record(replay.catalogue)
    table.finished_at = now = table.created_at
    table.winners = list(ending.result.winners) if ending.result else []
    with transaction.atomic():
        table.save(force_insert=True)
        Seat.objects.bulk_create(
            Seat(table=table, index=index, name=name, bot=setup.bots[index])
            for index, name in enumerate(replay.names)
        )
        Event.objects.bulk_create(
            Event(table=table, version=at, event_id=str(at), type=move.type, data=move.data, at=now)
            for at, move in enumerate(replay.moves, 1)
        )
        joining.join(table, visitor, Role.HOST)
    return table


def _seed_unless_it_spoils(visitor: Visitor, day: str) -> int:
    own_try = daily.try_of(visitor, day)
    if not daily.is_over(day) and (own_try is None or own_try.score is None):
        raise _spoils_the_daily_deal()
    return daily.seed_of(day)
