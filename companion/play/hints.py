from typing import Any

from cards.definitions import Catalogue
from cards.web.heavy_work import result_of
from cards.web.process_pool import GAMES, Job
from companion.games import Game, Hint, spec_of
from companion.play import searches

HINT = Job(searches.advise, GAMES, seconds=30)


def hint(request: Any, game: Game, catalogue: Catalogue) -> Hint | None:
    if game.to_act is None:
        return None
    view, actions = game.view(game.to_act), game.legal_actions()
    return result_of(request, HINT, spec_of(game.name), view, actions, catalogue)
