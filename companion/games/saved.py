"""Checks for reading a saved game. Each raises `ValueError` with the name of the damaged part."""

from cards.field_checks import FieldChecks
from companion.games.protocol import Record, Result

SAVED = FieldChecks(lambda part, _problem: ValueError(part))
_MAX_REASON_LENGTH = 100


def require(holds: object, part: str) -> None:
    """For what no single field can show, such as that each card is in one place."""
    if not holds:
        raise ValueError(part)


def saved_result(value: object, players: int) -> Result | None:
    if value is None:
        return None
    result = SAVED.record("result", value)
    winners = SAVED.numbers("result", result["winners"], 0, players - 1)
    reason = SAVED.text("result", result["reason"], _MAX_REASON_LENGTH)
    scores = SAVED.numbers("result", result["scores"], 0, 1_000_000)
    return Result(tuple(winners), reason, tuple(scores))


def saved_turn(record: Record, players: int) -> tuple[int | None, Result | None]:
    """Whose decision is pending and how the game ended: exactly one of the two is set."""
    result = saved_result(record["result"], players)
    if result is None:
        return SAVED.number("to_act", record["to_act"], 0, players - 1), None
    require(record["to_act"] is None, "to_act")
    return None, result
