"""The turn, the Challenges won and the ending, in Solo, Standard and Teams."""

from collections.abc import Mapping
from typing import Any

from cards.phrases import Phrase, PluralPhrase
from companion.games.options import bad_option, given_options, one_of, whole_number
from companion.games.poranduba import OPTIONS
from companion.games.poranduba.modes import MODES, SOLO, Mode, leading_side, side_of, solo_score
from companion.trackers.poranduba import field_taps, log_lines, table_cards
from companion.trackers.poranduba.state import (
    AttemptResult,
    PorandubaState,
    PorandubaTap,
)
from companion.trackers.protocol import Change, Setup, Tracker, read_player


def mode_of(setup: Setup) -> Mode:
    return MODES[setup.options["mode"]]


def active_player(setup: Setup, state: PorandubaState) -> int:
    return mode_of(setup).seat_on_turn(state["turn"], state["first_seat"])


class PorandubaTracker(Tracker[PorandubaState, PorandubaTap]):
    tap_types = (
        "challenge_won",
        "challenge_lost",
        "end_turn",
        "set_active",
        "pause",
        *field_taps.TAP_TYPES,
    )

    def read_options(self, players: int, options: Mapping[str, Any]) -> dict[str, Any]:
        # `decks` is taken, as in a played game, and not used: any card may turn up at a table.
        given = given_options(options, OPTIONS)
        fitting = next((name for name in MODES if MODES[name].players == players), "standard")
        mode = MODES[one_of("mode", given.get("mode", fitting), MODES)]
        if players != mode.players:
            raise bad_option(
                "players",
                PluralPhrase(
                    "This mode is for %(count)s player.",
                    "This mode is for %(count)s players.",
                    mode.players,
                ),
            )
        return {
            "mode": mode.name,
            "first_seat": whole_number("first_seat", given.get("first_seat", 0), 0, players - 1),
            "deck_of_seat": _boxes(given.get("deck_of_seat", list(range(players))), players),
        }

    def start(self, setup: Setup) -> PorandubaState:
        return {
            "turn": 1,
            "first_seat": setup.options["first_seat"],
            "won": [0] * mode_of(setup).sides,
            "paused": [False] * setup.players,
            "fields": [[] for _ in range(setup.players)],
            "challenges": [None] * setup.players,
            "printed": {},
        }

    def read_tap(self, setup: Setup, sent: Mapping[str, Any]) -> PorandubaTap:
        kind = sent["type"]
        if kind in field_taps.TAP_TYPES:
            return field_taps.read(setup, sent)
        if kind == "end_turn":
            return {"type": "end_turn"}
        player = read_player(setup, sent)
        if kind == "set_active":
            return {"type": "set_active", "player": player}
        if kind == "pause":
            return {
                "type": "pause",
                "player": player,
                "paused": field_taps.read_flag(sent, "paused", default=True),
            }
        result = AttemptResult(type=kind, player=player)
        if "cards" in sent:
            result["cards"] = field_taps.read_ids(sent)
        if field_taps.read_flag(sent, "at_partner", default=False):
            result["at_partner"] = True
        return result

    def apply(self, setup: Setup, state: PorandubaState, tap: PorandubaTap) -> PorandubaState:
        match tap["type"]:
            case "challenge_won":
                player = tap["player"]
                state["won"][side_of(player)] += 1
                partner = mode_of(setup).partner(player) if tap.get("at_partner") else None
                table_cards.set_challenge(
                    setup, state, player if partner is None else partner, None
                )
                table_cards.pay_challenge(setup, state, player, tap.get("cards", ()))
            case "challenge_lost":
                table_cards.pay_challenge(setup, state, tap["player"], tap.get("cards", ()))
            case "end_turn":
                state["paused"][active_player(setup, state)] = False
                state["turn"] += 1
            case "set_active":
                state["first_seat"] += tap["player"] - active_player(setup, state)
                state["first_seat"] %= setup.players
            case "pause":
                state["paused"][tap["player"]] = tap["paused"]
            case _:
                field_taps.apply(setup, state, tap)
        return state

    def winners(self, setup: Setup, state: PorandubaState) -> list[int] | None:
        mode = mode_of(setup)
        for side, won in enumerate(state["won"]):
            if won >= mode.challenges_needed:
                return list(mode.seats_of(side))
        return [] if mode.last_turn and state["turn"] > mode.last_turn else None

    def leaders(self, setup: Setup, state: PorandubaState) -> list[int]:
        side = leading_side(state["won"])
        return [] if side is None else list(mode_of(setup).seats_of(side))

    def view(self, setup: Setup, state: PorandubaState) -> dict[str, Any]:
        mode = mode_of(setup)
        score = None
        if mode is SOLO and (winners := self.winners(setup, state)) is not None:
            score = solo_score(state["turn"]) if winners else 0
        return {
            "mode": mode.name,
            "turn": state["turn"],
            "active_player": active_player(setup, state),
            "won": state["won"],
            "needed": mode.challenges_needed,
            "solo_score": score,
            "paused": state["paused"],
            "fields": state["fields"],
            "challenges": [state["challenges"][box] for box in setup.options["deck_of_seat"]],
            "printed": state["printed"],
        }

    def changes(self, setup: Setup, state: PorandubaState) -> list[Change]:
        wins: list[Change] = [
            {
                "tap": {"type": "challenge_won", "player": player},
                "adds": {f"won.{side_of(player)}": 1},
            }
            for player in range(setup.players)
        ]
        return [*wins, {"tap": {"type": "end_turn"}, "adds": {"turn": 1}}]

    def facts(self, setup: Setup, before: PorandubaState, tap: PorandubaTap) -> dict[str, Any]:
        if tap["type"] == "end_turn":
            return {"turn": before["turn"], "player": active_player(setup, before)}
        if tap["type"] == "remove_card" or tap["type"] == "move_card" or tap["type"] == "set_spent":
            player, entry = table_cards.find(before, tap["card"])
            return {"player": player, "slug": entry["slug"]}
        return {}

    def describe(self, setup: Setup, tap: PorandubaTap, facts: Mapping[str, Any]) -> Phrase:
        return log_lines.describe(setup, {**facts, **tap})

    def totals(self, setup: Setup, state: PorandubaState) -> list[tuple[str | Phrase, int]]:
        seats_of = mode_of(setup).seats_of
        return [
            (" + ".join(setup.names[seat] for seat in seats_of(side)), won)
            for side, won in enumerate(state["won"])
        ]


def _boxes(value: object, players: int) -> list[int]:
    if not isinstance(value, list | tuple) or len(value) != players:
        raise bad_option(
            "deck_of_seat", Phrase("“deck_of_seat” must list one box for each player.")
        )
    return [whole_number("deck_of_seat", box, 0, players - 1) for box in value]
