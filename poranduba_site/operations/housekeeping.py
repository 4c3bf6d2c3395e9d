"""Once a day, removes what nobody made and nobody can miss."""

from django.contrib.sessions.backends.db import SessionStore

from decks.services.deleting import purge_abandoned

SECONDS_BETWEEN_RUNS = 24 * 3600


def clear_away() -> float:
    SessionStore.clear_expired()
    is_unfinished = purge_abandoned()
    return 1 if is_unfinished else SECONDS_BETWEEN_RUNS
