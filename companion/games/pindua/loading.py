"""Reading a saved game of Pindua, and refusing one that the rules could not have produced."""

import sys
from itertools import chain
from typing import Any

from companion.games.chance import Chance
from companion.games.pindua import rules
from companion.games.pindua.game import Pindua
from companion.games.protocol import Record
from companion.games.saved import require, saved_list, saved_number, saved_numbers, saved_turn

_HIGHEST_SCORE = rules.LONGEST_MATCH + sum(rules.POINTS.values())
_MOST_ROUNDS = rules.LONGEST_MATCH


def read_game(record: Record) -> Pindua:
    players = saved_number(record["players"], "players", rules.MIN_PLAYERS, rules.MAX_PLAYERS)
    to_act, result = saved_turn(record, players)
    match_to = record["match_to"]
    if match_to is not None:
        saved_number(match_to, "match_to", 1, rules.LONGEST_MATCH)
    game = Pindua(
        players=players,
        chance=Chance.from_record(record["chance"]),
        to_act=to_act,
        scores=saved_numbers(record["scores"], "scores", 0, _HIGHEST_SCORE, players),
        match_to=match_to,
        round=saved_number(record["round"], "round", 1, _MOST_ROUNDS),
        table=record["table"],
        previous=record["previous"],
        hands=saved_list(record["hands"], "hands", players),
        shared=_patterns(record["shared"], "shared"),
        pile=_patterns(record["pile"], "pile"),
        completed=[tuple(cards) for cards in _by_seat(record, "completed", players)],
        passed_over=[frozenset(seen) for seen in _by_seat(record, "passed_over", players)],
        moves_since_score=saved_number(record["moves_since_score"], "moves", 0, sys.maxsize),
        result=result,
    )
    _check_position(game)
    return game


def _patterns(value: Any, part: str) -> list[str]:
    patterns = saved_list(value, part)
    require(all(pattern in rules.PATTERNS for pattern in patterns), part)
    return patterns


def _by_seat(record: Record, part: str, players: int) -> list[list[str]]:
    return [_patterns(each, part) for each in saved_list(record[part], part, players)]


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
