from concurrent.futures import CancelledError, wait

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.process_pool import GAMES, Job, JobError
from companion.games import Game, Hint, spec_of
from companion.play import searches

HINT = Job(searches.advise, GAMES, seconds=30)
MAX_SECONDS_IN_QUEUE = 2


def hint(game: Game, catalogue: Catalogue) -> Hint | None:
    if game.to_act is None:
        return None
    view, actions = game.view(game.to_act), game.legal_actions()
    future = HINT.submit("hints", spec_of(game.name), view, actions, catalogue)
    wait([future], MAX_SECONDS_IN_QUEUE)
    future.cancel()  # Only if it has not started.
    try:
        return future.result()
    except (CancelledError, JobError) as error:
        reason = Phrase("The computer is too busy for a hint. Try again in a moment.")
        raise RefusalError("too_busy", reason, status=429, retry_after=1) from error
