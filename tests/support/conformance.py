"""What every game must do, checked along one seeded random game. A fault raises `ValueError`."""

import json
import random
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from cards.definitions import Catalogue
from companion.games import (
    BOT_LEVELS,
    Event,
    Game,
    IllegalAction,
    events_for,
    hint,
    load_game,
    new_bot,
    new_game,
)
from companion.games.saved import require
from tests.support.generated_cards import generated_box
from tests.support.hidden_facts import check_limits, disguised

MOST_ACTIONS = 50_000
GENERATED_BOXES = 2_000
DECISIONS_BETWEEN_CHECKS = 10

_NEVER_LEGAL: list[Any] = ["", "concede", "play", "play:", "play:-1", "pick:1,1", "end ", "\x00"]
_NEVER_LEGAL += [
    "play:" + "9" * 5000,
    "pick:٣",
    "\ud800",
    "flip:5",
    "swap:3:0",
    "clear:12",
    None,
    7,
]
_SOMETIMES_LEGAL = ["end", "draw", "accept", "decline", "attempt", "all-or-nothing", "perform"]
_SOMETIMES_LEGAL += ["partner-attempt", "guess:3", "seat:1", "roll", "clear:3", "flip-all"]
_SOMETIMES_LEGAL += ["flip:0", "swap:0:1"]


class Setup(NamedTuple):
    label: str
    game: str
    options: dict[str, Any]
    generated: bool = False

    def catalogue(self, seed: int) -> Catalogue | None:
        return _box(seed % GENERATED_BOXES)[0] if self.generated else None

    def start(self, seed: int) -> Game:
        options = dict(self.options)
        if self.generated:
            boxes = max(options.get("deck_of_seat", [0])) + 1
            options["decks"] = [_box(seed % GENERATED_BOXES)[1]] * boxes
        return new_game(self.game, seed=seed, catalogue=self.catalogue(seed), **options)


_box = lru_cache(maxsize=4)(generated_box)

_PORANDUBA: dict[str, dict[str, Any]] = {
    "solo": {"mode": "solo"},
    "standard": {"mode": "standard"},
    "shared-box": {"mode": "standard", "deck_of_seat": [0, 0]},
    "teams": {"mode": "teams"},
    "teams-partners-share": {"mode": "teams", "deck_of_seat": [0, 1, 0, 1]},
    "teams-three-boxes": {"mode": "teams", "deck_of_seat": [0, 0, 1, 2]},
}
SETUPS = (
    *(Setup(label, "poranduba", options) for label, options in _PORANDUBA.items()),
    *(Setup(f"{label}-generated", "poranduba", it, True) for label, it in _PORANDUBA.items()),
    Setup("pindua-two", "pindua", {"players": 2}),
    Setup("pindua-six-match", "pindua", {"players": 6, "match_to": 10}),
    Setup("pinpon-alone", "pinpon", {"players": 1}),
    Setup("pinpon-four", "pinpon", {"players": 4}),
)


def play_checked(setup: Setup, seed: int, examined: float = 0.0) -> list[Event]:
    """Play at random, with every check at the share `examined` of decisions and limits at all.

    With none examined, for speed, only the limits are checked, at intervals and at the end.
    """
    chooser, examiner = random.Random(seed), random.Random(~seed)
    game = setup.start(seed)
    actions: list[str] = []
    history: list[Event] = []
    check_limits(game, [])
    while game.result is None:
        require(len(actions) < MOST_ACTIONS, "the game ends")
        actions.append(chooser.choice(game.legal_actions()))
        if examined and examiner.random() < examined:
            _check_actions(game, examiner)
            _check_saving(game, actions[-1])
            _check_secrecy(game, actions[-1], examiner, setup.catalogue(seed))
        events = game.apply(actions[-1])
        if examined or game.result or len(actions) % DECISIONS_BETWEEN_CHECKS == 0:
            check_limits(game, events)
        history += events
    require(game.legal_actions() == [], "no action after the end")
    if examined:
        _check_actions(game, examiner)
        require(load_game(game.to_json()).result == game.result, "a saved result")
        replay = setup.start(seed)
        replayed = [event for action in actions for event in replay.apply(action)]
        require(replayed == history and replay.to_json() == game.to_json(), "replay")
    return history


def _check_actions(game: Game, chooser: random.Random) -> None:
    """Each listed action works, and any other changes nothing."""
    before, legal = game.to_json(), game.legal_actions()
    require(len(set(legal)) == len(legal), "distinct actions")
    for action in legal:
        twin = game.copy()
        check_limits(twin, twin.apply(action))
    for action in [*_NEVER_LEGAL, *_SOMETIMES_LEGAL, *_near_misses(legal, chooser)]:
        if action not in legal:
            try:
                game.apply(action)
            except IllegalAction as refusal:
                require(str(refusal.reason), "a reason")
            else:
                raise ValueError(f"accepted {action!r}")
    require(game.to_json() == before and game.legal_actions() == legal, "nothing changed")


def _near_misses(legal: list[str], chooser: random.Random) -> Iterator[str]:
    for action in legal[:10]:
        verb, _, numbers = action.partition(":")
        yield f"{verb}:{chooser.randrange(120)}"
        yield f"{action},{chooser.randrange(120)}"
        yield f"{chooser.choice(['play', 'pick', 'attempt', 'pass', 'protect'])}:{numbers}"


def _check_saving(game: Game, action: str) -> None:
    loaded, twin = load_game(game.to_json()), game.copy()
    require(loaded.legal_actions() == game.legal_actions(), "loaded actions")
    for seat in (None, *range(game.players)):
        view = game.view(seat)
        require(loaded.view(seat) == view == json.loads(json.dumps(view)), "loaded view")
    events = twin.apply(action)
    require(loaded.apply(action) == events and loaded.to_json() == twin.to_json(), "loaded future")
    shown = events_for(game.to_act, events)
    require(json.loads(json.dumps(shown)) == shown, "events are JSON")


def _check_secrecy(
    game: Game, action: str, chooser: random.Random, catalogue: Catalogue | None
) -> None:
    for seat in (None, *range(game.players)):
        twin = disguised(game, seat, chooser, same_future=False)
        require(twin.view(seat) == game.view(seat), "a view gives nothing away")
        if seat == game.to_act:
            require(twin.legal_actions() == game.legal_actions(), "actions give nothing away")
            level = chooser.choices(BOT_LEVELS, weights=(10, 10, 1))[0]
            choice = _choice(game, level, catalogue)
            require(choice in game.legal_actions(), "a bot's choice is legal")
            require(choice == _choice(twin, level, catalogue), "a bot's choice")
            if level == "strong":
                advice = hint(game, catalogue=catalogue)
                require(advice and advice.action in game.legal_actions(), "a hint is legal")
    # Being waited on may give a hidden hand away, unless its holder is always asked.
    seat, guarded = game.to_act, game.copy()
    for other in range(game.players):
        guarded.set_always_ask(other, True)
    twin = disguised(guarded, seat, chooser, same_future=True)
    seen = events_for(seat, guarded.apply(action))
    if any(event["type"] == "must_discard" and event["at_random"] for event in seen):
        return  # it turns up hidden cards with nobody asked
    require(events_for(seat, twin.apply(action)) == seen, "events give nothing away")
    require(twin.view(seat) == guarded.view(seat), "waiting gives nothing away")


def _choice(game: Game, level: str, catalogue: Catalogue | None) -> str:
    bot = new_bot(game.name, level, seed=1, catalogue=catalogue)
    return bot.choose(game.view(game.to_act), game.legal_actions())
