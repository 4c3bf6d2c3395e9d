"""Checks for reading a saved game. Each raises `ValueError` with the name of the damaged part."""

from typing import Any

from companion.games.protocol import Record, Result


def require(holds: object, part: str) -> None:
    if not holds:
        raise ValueError(part)


def saved_number(value: Any, part: str, lowest: int, highest: int) -> int:
    require(type(value) is int and lowest <= value <= highest, part)
    return int(value)


def saved_list(value: Any, part: str, length: int | None = None) -> list[Any]:
    require(type(value) is list and length in (None, len(value)), part)
    return list(value)


def saved_numbers(
    value: Any, part: str, lowest: int, highest: int, length: int | None = None
) -> list[int]:
    return [saved_number(item, part, lowest, highest) for item in saved_list(value, part, length)]


def saved_result(value: Any, players: int) -> Result | None:
    if value is None:
        return None
    require(type(value) is dict and type(value["reason"]) is str, "result")
    winners = saved_numbers(value["winners"], "result", 0, players - 1)
    scores = saved_numbers(value["scores"], "result", 0, 1_000_000)
    return Result(tuple(winners), value["reason"], tuple(scores))


def saved_turn(record: Record, players: int) -> tuple[int | None, Result | None]:
    """Whose decision is pending and how the game ended: exactly one of the two is set."""
    result = saved_result(record["result"], players)
    if result is None:
        return saved_number(record["to_act"], "to_act", 0, players - 1), None
    require(record["to_act"] is None, "to_act")
    return None, result
