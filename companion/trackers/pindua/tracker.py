"""Keeping score in Pindua: one tap for each completed card.

The make-up of the pile is inferred, so running past it is a warning and never ends a game.
"""

from collections.abc import Mapping
from typing import Any

from cards.phrases import Phrase, PluralPhrase
from companion.games.options import given_options, one_of, whole_number
from companion.games.pindua import OPTIONS, checked_match_to, rules
from companion.trackers.pindua.state import PinduaState, PinduaTap, PinduaTrackerView
from companion.trackers.protocol import (
    Change,
    Setup,
    Tracker,
    read_named,
    read_number,
    read_player,
    stale,
)


class PinduaTracker(Tracker[PinduaState, PinduaTap]):
    tap_types = ("score", "end_round")

    def read_options(self, players: int, options: Mapping[str, Any]) -> dict[str, Any]:
        given = given_options(options, OPTIONS)
        whole_number("players", players, rules.MIN_PLAYERS, rules.MAX_PLAYERS)
        one_of("mode", given.get("mode", "standard"), ("standard",))
        whole_number("first_seat", given.get("first_seat", 0), 0, players - 1)
        return {"match_to": checked_match_to(given.get("match_to"))}

    def start(self, setup: Setup) -> PinduaState:
        return {"scores": [0] * setup.players, "round": 1, "cards": _no_cards(setup), "over": False}

    def read_tap(self, setup: Setup, sent: Mapping[str, Any]) -> PinduaTap:
        if sent["type"] == "end_round":
            return {"type": "end_round"}
        suns = read_number(sent, "suns", min(rules.POINTS_BY_SUNS), max(rules.POINTS_BY_SUNS))
        return {"type": "score", "player": read_player(setup, sent), "suns": suns}

    def check_current(
        self, setup: Setup, state: PinduaState, tap: PinduaTap, sent: Mapping[str, Any]
    ) -> None:
        if tap["type"] == "end_round" and read_named(sent, "round") not in (None, state["round"]):
            reason = Phrase("It is round %(round)s now.", round=state["round"])
            raise stale("round_gone", reason)

    def apply(self, setup: Setup, state: PinduaState, tap: PinduaTap) -> PinduaState:
        if tap["type"] == "score":
            state["scores"][tap["player"]] += rules.POINTS_BY_SUNS[tap["suns"]]
            state["cards"][tap["player"]][str(tap["suns"])] += 1
        elif not any(_scored_by_suns(state).values()):
            raise stale("empty_round", Phrase("Nobody has scored in this round yet."))
        elif rules.match_is_over(state["scores"], setup.options["match_to"]):
            state["over"] = True
        else:
            state["round"] += 1
            state["cards"] = _no_cards(setup)
        return state

    def winners(self, setup: Setup, state: PinduaState) -> list[int] | None:
        return self.leaders(setup, state) if state["over"] else None

    def leaders(self, setup: Setup, state: PinduaState) -> list[int]:
        return list(rules.leaders(state["scores"]))

    def view(self, setup: Setup, state: PinduaState) -> PinduaTrackerView:
        scored = _scored_by_suns(state)
        left = rules.opening_pile(setup.players) - sum(scored.values())
        return {
            "scores": state["scores"],
            "round": state["round"],
            "cards": state["cards"],
            "cards_left": max(left, 0),
            "round_over": left < 0,
            "warnings": [
                {"code": "too_many_cards", "suns": suns, "found": scored[suns], "limit": limit}
                for suns, limit in rules.CARDS_BY_SUNS.items()
                if scored[suns] > limit
            ],
        }

    def changes(self, setup: Setup, state: PinduaState) -> list[Change]:
        return [
            {
                "tap": {"type": "score", "player": player, "suns": suns},
                "adds": {f"scores.{player}": points, f"cards.{player}.{suns}": 1, "cards_left": -1},
            }
            for player in range(setup.players)
            for suns, points in rules.POINTS_BY_SUNS.items()
        ]

    def facts(self, setup: Setup, before: PinduaState, tap: PinduaTap) -> dict[str, Any]:
        return {"round": before["round"]} if tap["type"] == "end_round" else {}

    def describe(self, setup: Setup, tap: PinduaTap, facts: Mapping[str, Any]) -> Phrase:
        if tap["type"] == "end_round":
            return Phrase("Round %(round)s ended", round=facts["round"])
        return PluralPhrase(
            "%(name)s scored %(count)s point, with %(suns)s suns",
            "%(name)s scored %(count)s points, with %(suns)s suns",
            rules.POINTS_BY_SUNS[tap["suns"]],
            name=setup.names[tap["player"]],
            suns=tap["suns"],
        )

    def totals(self, setup: Setup, state: PinduaState) -> list[tuple[str | Phrase, int]]:
        return list(zip(setup.names, state["scores"], strict=True))


def _no_cards(setup: Setup) -> list[dict[str, int]]:
    return [{str(suns): 0 for suns in rules.POINTS_BY_SUNS} for _ in range(setup.players)]


def _scored_by_suns(state: PinduaState) -> dict[int, int]:
    return {suns: sum(own[str(suns)] for own in state["cards"]) for suns in rules.POINTS_BY_SUNS}
