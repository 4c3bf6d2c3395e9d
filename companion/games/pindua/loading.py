"""Reading a saved game of Pindua, and refusing one that the rules could not have produced."""

import sys
from itertools import chain
from typing import Any

from companion.games.chance import Chance
from companion.games.pindua import rules
from companion.games.pindua.game import Pindua
from companion.games.protocol import Record
from companion.games.saved import SAVED, require, saved_turn

_HIGHEST_SCORE = rules.LONGEST_MATCH + sum(rules.POINTS.values())
_MOST_ROUNDS = rules.LONGEST_MATCH


def read_game(record: Record) -> Pindua:
    players = SAVED.number("players", record["players"], rules.MIN_PLAYERS, rules.MAX_PLAYERS)
    to_act, result = saved_turn(record, players)
    match_to = record["match_to"]
    if match_to is not None:
        SAVED.number("match_to", match_to, 1, rules.LONGEST_MATCH)
    game = Pindua(
        players=players,
        chance=Chance.from_record(record["chance"]),
        to_act=to_act,
        scores=SAVED.numbers("scores", record["scores"], 0, _HIGHEST_SCORE, players),
        match_to=match_to,
        round=SAVED.number("round", record["round"], 1, _MOST_ROUNDS),
        table=record["table"],
        previous=record["previous"],
        hands=SAVED.entries("hands", record["hands"], players, players),
        shared=_patterns(record["shared"], "shared"),
        pile=_patterns(record["pile"], "pile"),
        completed=[tuple(cards) for cards in _by_seat(record, "completed", players)],
        passed_over=[frozenset(seen) for seen in _by_seat(record, "passed_over", players)],
        moves_since_score=SAVED.number("moves", record["moves_since_score"], 0, sys.maxsize),
        result=result,
    )
    _check_position(game)
    return game


def _patterns(value: Any, part: str) -> list[str]:
    patterns = SAVED.entries(part, value)
    require(all(pattern in rules.PATTERNS for pattern in patterns), part)
    return patterns


def _by_seat(record: Record, part: str, players: int) -> list[list[str]]:
    return [_patterns(each, part) for each in SAVED.entries(part, record[part], players, players)]


def _check_position(game: Pindua) -> None:
    require(game.table in rules.PATTERNS, "table")
    require(game.previous is None or game.previous in rules.ONE_MOVE_AWAY[game.table], "previous")
    held = _patterns([card for card in game.hands if card is not None], "hands")
    cards = chain(held, game.shared, game.pile, *game.completed)
    require(sorted(cards) == sorted(rules.PATTERNS), "cards")
    if game.result is None:
        require(len(held) == game.players, "hands")
        require(len(game.shared) == rules.SHARED_CARDS, "shared")
    for score, completed in zip(game.scores, game.completed, strict=True):
        this_round = sum(rules.POINTS[card] for card in completed)
        require(score == this_round if game.round == 1 else score >= this_round, "scores")
