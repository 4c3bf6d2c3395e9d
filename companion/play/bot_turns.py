"""One decision of a bot: claiming it among many servers, choosing, and writing it once."""

import logging
import secrets
from datetime import timedelta

from django.utils import timezone

from cards.phrases import Phrase, RefusalError
from cards.web.keys import new_id
from cards.web.process_pool import GAMES, Job, JobError
from companion.games import spec_of
from companion.play import moves, searches
from companion.play.moves import Move
from companion.play.screen import screen_of
from companion.play.stored import StoredGame
from companion.tables import log
from companion.tables.kinds import Change
from companion.tables.models import Table

logger = logging.getLogger(__name__)

# How long a server that dies in mid-thought holds a table up. If it was only slow, two servers
# think and the version lets one of them move.
LEASE = timedelta(seconds=5)
SEARCH = Job(searches.choose, GAMES, seconds=30)


def claim(table_id: str) -> Table | None:
    """The table, if its bot is due and no other server has just taken it."""
    now = timezone.now()
    if not Table.objects.filter(pk=table_id, due_at__lte=now).update(due_at=now + LEASE):
        return None
    return Table.objects.filter(pk=table_id).first()


def needs_a_search(stored: StoredGame) -> bool:
    return stored.bot_to_act == "strong" and len(stored.game.legal_actions()) > 1


def take_turn(stored: StoredGame) -> None:
    if (seat := stored.game.to_act) is None or not stored.bot_to_act:
        set_aside(stored.table)
        return
    move = Move(moves.ACTION, {"seat": seat, "action": _choose(stored)})

    def decide(table: Table) -> Change:
        current = stored if table is stored.table else StoredGame(table)
        if current.decided_in != stored.decided_in or not current.bot_to_act:
            raise RefusalError("overtaken", Phrase("It no longer applied when it arrived."))
        return current.after(move)

    try:
        log.append(stored.table, new_id(), decide)
    except RefusalError as refusal:
        if refusal.code != "overtaken":  # The table is full, or deleted.
            set_aside(stored.table)


def set_aside(table: Table) -> None:
    """Stop coming back to a table at which no bot can move, until it changes."""
    Table.objects.filter(pk=table.pk, version=table.version).update(due_at=None)


def _think(stored: StoredGame) -> str:
    game, level = stored.game, stored.bot_to_act
    view, actions = game.view(game.to_act), game.legal_actions()
    if stored.state.get("guided") and (guide := screen_of(game.name).guided):
        return guide.opponent(view, actions, stored.catalogue)
    if needs_a_search(stored):
        try:
            return SEARCH.run(spec_of(game.name), level, view, actions, stored.catalogue)
        except JobError:
            logger.warning("A bot's process died, so the steady bot makes this move.")
            level = "steady"
    return searches.choose(spec_of(game.name), level, view, actions, stored.catalogue)


def _choose(stored: StoredGame) -> str:
    game, level, actions = stored.game, stored.bot_to_act, stored.game.legal_actions()
    if len(actions) == 1:
        return actions[0]
    try:
        action = _think(stored)
        if action in actions:
            return action
        logger.error("The %s bot of %s chose an illegal action.", level, game.name)
    except Exception:  # A poor move is better than a game that never goes on.
        logger.exception("The %s bot of %s failed.", level, game.name)
    return secrets.choice(actions)
