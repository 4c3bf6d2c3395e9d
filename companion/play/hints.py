from concurrent.futures import CancelledError, wait

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.process_pool import GAMES, Job, JobError
from companion.games import Game, Hint
from companion.play import searches

HINT = Job(searches.advise, GAMES, seconds=30)
MAX_SECONDS_IN_QUEUE = 2


def hint(game: Game, catalogue: Catalogue) -> Hint | None:
    future = HINT.submit("hints", game.to_json(), catalogue)
    wait([future], MAX_SECONDS_IN_QUEUE)
    future.cancel()  # Only if it has not started.
    try:
        return future.result()
    except (CancelledError, JobError) as error:
        reason = Phrase("The computer is too busy for a hint. Try again in a moment.")
        raise RefusalError("too_busy", reason, status=429, retry_after=1) from error
