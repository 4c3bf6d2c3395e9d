"""Checks for the options that start a game, each with a refusal that names the option."""

from collections.abc import Collection, Mapping
from typing import Any

from cards.field_checks import FieldChecks
from cards.phrases import Phrase, RefusalError

_MAX_NAME_SHOWN = 40

OPTION = FieldChecks.refusing("bad_option", "option")
whole_number = OPTION.number
one_of = OPTION.choice


def bad_option(option: str, reason: Phrase) -> RefusalError:
    return RefusalError("bad_option", reason, option=option)


def given_options(options: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The options that are not `None`, each of which must be known."""
    given = {option: value for option, value in options.items() if value is not None}
    for option in given:
        if option not in known:
            shown = "".join(filter(str.isprintable, str(option)[:_MAX_NAME_SHOWN]))
            raise bad_option(
                shown,
                Phrase(
                    "This game has no option “%(option)s”. It takes: %(known)s.",
                    option=shown,
                    known=", ".join(known),
                ),
            )
    return given
