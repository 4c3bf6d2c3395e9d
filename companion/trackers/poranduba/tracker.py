"""The turn, the Challenges won and the ending, in Solo, Standard and Teams."""

from collections.abc import Mapping
from typing import Any

from cards.definitions import Card, ChallengeKind
from cards.phrases import Phrase, PluralPhrase
from companion.games.options import bad_option, given_options, one_of, whole_number
from companion.games.poranduba import OPTIONS
from companion.games.poranduba.modes import MODES, SOLO, Mode, leading_side, side_of, solo_score
from companion.trackers.poranduba import field_taps, log_lines, table_cards
from companion.trackers.poranduba.state import (
    AttemptResult,
    PorandubaState,
    PorandubaTap,
    PorandubaTrackerView,
)
from companion.trackers.protocol import Change, Setup, Tracker, read_named, read_player, stale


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
    correcting_types = ("set_printed",)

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

    def check_current(
        self, setup: Setup, state: PorandubaState, tap: PorandubaTap, sent: Mapping[str, Any]
    ) -> None:
        if tap["type"] == "end_turn" and read_named(sent, "turn") not in (None, state["turn"]):
            raise stale("turn_gone", Phrase("It is turn %(turn)s now.", turn=state["turn"]))
        if tap["type"] != "challenge_won" and tap["type"] != "challenge_lost":
            return
        active = state["challenges"][setup.options["deck_of_seat"][_facing(setup, tap)]]
        if sent.get("challenge") not in (None, active):
            raise stale("challenge_gone", Phrase("That Challenge is no longer on the table."))
        won, losses = read_named(sent, "won"), read_named(sent, "losses")
        if (won is not None and won < state["won"][side_of(tap["player"])]) or (
            losses is not None and losses < state.get("losses", 0)
        ):
            raise stale("already_counted", Phrase("That attempt had already been counted."))

    def tap_for_first_player(
        self, setup: Setup, state: PorandubaState, player: int
    ) -> PorandubaTap | None:
        if state["turn"] == 1 and player != active_player(setup, state):
            return {"type": "set_active", "player": player}
        return None

    def apply(self, setup: Setup, state: PorandubaState, tap: PorandubaTap) -> PorandubaState:
        match tap["type"]:
            case "challenge_won":
                _win(setup, state, tap)
            case "challenge_lost":
                state["losses"] = state.get("losses", 0) + 1
                table_cards.pay_challenge(setup, state, tap["player"], tap.get("cards", ()))
            case "end_turn":
                state["paused"][active_player(setup, state)] = False
                state["turn"] += 1
                state["turn_wins"] = []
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

    def view(self, setup: Setup, state: PorandubaState) -> PorandubaTrackerView:
        mode = mode_of(setup)
        return {
            "mode": mode.name,
            "turn": state["turn"],
            "active_player": active_player(setup, state),
            "won": state["won"],
            "needed": mode.challenges_needed,
            "solo_score": self._solo_score(setup, state),
            "paused": state["paused"],
            "fields": state["fields"],
            "challenges": [state["challenges"][box] for box in setup.options["deck_of_seat"]],
            "printed": state["printed"],
            "losses": state.get("losses", 0),
            "unpaid": [state.get("unpaid", {}).get(str(seat)) for seat in range(setup.players)],
            "warnings": [
                {"code": "two_challenges_in_a_turn", "side": side}
                for side in range(mode.sides)
                if state.get("turn_wins", []).count(side) > 1
            ],
        }

    def _solo_score(self, setup: Setup, state: PorandubaState) -> int | None:
        if mode_of(setup) is not SOLO or (winners := self.winners(setup, state)) is None:
            return None
        return solo_score(state["turn"]) if winners else 0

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

    def corrections(self, state: PorandubaState) -> Mapping[str, Mapping[str, Any]]:
        return state["printed"]

    def results(self, setup: Setup, state: PorandubaState) -> list[tuple[str | Phrase, int]]:
        if (score := self._solo_score(setup, state)) is None:
            return self.totals(setup, state)
        return [(Phrase("%(name)s, Solo score", name=setup.names[0]), score)]


def _facing(setup: Setup, tap: AttemptResult) -> int:
    """The seat whose Challenge was attempted."""
    partner = mode_of(setup).partner(tap["player"]) if tap.get("at_partner") else None
    return tap["player"] if partner is None else partner


def _win(setup: Setup, state: PorandubaState, tap: AttemptResult) -> None:
    player, seat = tap["player"], _facing(setup, tap)
    beaten = table_cards.challenge_of(setup, state, seat)
    state["won"][side_of(player)] += 1
    state.setdefault("turn_wins", []).append(side_of(player))
    table_cards.set_challenge(setup, state, seat, None)
    table_cards.settle(state, player)
    if "cards" in tap:
        table_cards.pay_challenge(setup, state, player, tap["cards"])
    elif beaten and discards_on_win(beaten) and state["fields"][player]:
        state.setdefault("unpaid", {})[str(player)] = beaten.slug


def discards_on_win(card: Card) -> bool:
    return card.challenge_kind in (ChallengeKind.TOIL, ChallengeKind.ENDURANCE)


def _boxes(value: object, players: int) -> list[int]:
    if not isinstance(value, list | tuple) or len(value) != players:
        raise bad_option(
            "deck_of_seat", Phrase("“deck_of_seat” must list one box for each player.")
        )
    return [whole_number("deck_of_seat", box, 0, players - 1) for box in value]
