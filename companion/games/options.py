"""Checks for the options that start a game, each with a refusal that names the option."""

from collections.abc import Collection, Mapping
from typing import Any

from cards.phrases import Phrase, RefusalError

_LONGEST_NAME_SHOWN = 40


def bad_option(option: str, reason: Phrase) -> RefusalError:
    return RefusalError("bad_option", reason, option=option)


def whole_number(option: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise bad_option(
            option,
            Phrase(
                "“%(option)s” must be a whole number from %(lowest)s to %(highest)s.",
                option=option,
                lowest=lowest,
                highest=highest,
            ),
        )
    return value


def one_of(option: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise bad_option(
            option,
            Phrase(
                "“%(option)s” must be one of: %(choices)s.",
                option=option,
                choices=", ".join(choices),
            ),
        )
    return value


def given_options(options: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The options that are not `None`, each of which must be known."""
    given = {option: value for option, value in options.items() if value is not None}
    for option in given:
        if option not in known:
            shown = "".join(filter(str.isprintable, str(option)[:_LONGEST_NAME_SHOWN]))
            raise bad_option(
                shown,
                Phrase(
                    "This game has no option “%(option)s”. It takes: %(known)s.",
                    option=shown,
                    known=", ".join(known),
                ),
            )
    return given
