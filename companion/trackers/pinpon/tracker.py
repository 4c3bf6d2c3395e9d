"""Following a game of Pin Pon!: the fire, a die and, if wanted, a mirror of the road."""

import secrets
from collections.abc import Mapping
from typing import Any

from cards.phrases import Phrase
from companion.games.options import given_options, one_of, whole_number
from companion.games.pinpon import OPTIONS, rules
from companion.games.pinpon.box import DEFAULT_DIE, checked_box, checked_car, checked_die
from companion.games.pinpon.solver import solver_for
from companion.games.pinpon.wording import FACE_NAMES, car_name
from companion.trackers.pinpon.state import (
    BareTap,
    PinPonState,
    PinPonTap,
    PinPonTrackerView,
    Prospects,
)
from companion.trackers.protocol import (
    Change,
    Setup,
    Tracker,
    read_choice,
    read_number,
    stale,
)


class PinPonTracker(Tracker[PinPonState, PinPonTap]):
    tap_types = ("flame", "arrive", "roll", "lay_car", "turn_car", "remove_road")

    def read_options(self, players: int, options: Mapping[str, Any]) -> dict[str, Any]:
        given = given_options(options, OPTIONS)
        whole_number("players", players, rules.MIN_PLAYERS, rules.MAX_PLAYERS)
        whole_number("first_seat", given.get("first_seat", 0), 0, players - 1)
        one_of("mode", given.get("mode", "standard"), ("standard",))
        die = checked_die(given.get("die", DEFAULT_DIE))
        cars = checked_box(die, given["cars"])[1] if "cars" in given else None
        return {"die": list(die), "cars": cars and [list(car) for car in cars]}

    def start(self, setup: Setup) -> PinPonState:
        return {
            "fire": rules.FIRST_FIRE,
            "arrived": False,
            "die": None,
            "choosing": False,
            "cars": list(setup.options["cars"] or []),
            "cleared": 0,
        }

    def read_tap(self, setup: Setup, sent: Mapping[str, Any]) -> PinPonTap:
        die = setup.options["die"]
        match sent["type"]:
            case "roll" if "face" in sent:
                return {"type": "roll", "face": read_choice(sent, "face", list(dict.fromkeys(die)))}
            case "roll":
                return {"type": "roll", "face": secrets.choice(die)}
            case "lay_car":
                car = checked_car(sent.get("colours"))
                checked_box(die, [car] * rules.ROAD_LENGTH)
                return {"type": "lay_car", "colours": list(car)}
            case "turn_car":
                place = read_number(sent, "place", 0, rules.ROAD_LENGTH - 1)
                return {"type": "turn_car", "place": place}
        return BareTap(type=sent["type"])

    def apply(self, setup: Setup, state: PinPonState, tap: PinPonTap) -> PinPonState:
        state["choosing"] = False
        match tap["type"]:
            case "flame":
                state["fire"] += 1
            case "arrive":
                state["arrived"] = True
            case "roll":
                state["die"] = tap["face"]
                state["choosing"] = tap["face"] != rules.FLAME
                state["fire"] += tap["face"] == rules.FLAME
            case "lay_car":
                if _is_mirrored(state):
                    raise stale("road_complete", Phrase("The road already has all its cars."))
                state["cars"].append(tap["colours"])
            case "turn_car":
                _turn_car(state, tap["place"])
            case "remove_road":
                state.update({"cars": [], "cleared": 0})
        return state

    def winners(self, setup: Setup, state: PinPonState) -> list[int] | None:
        return None if _outcome(state) is None else self.leaders(setup, state)

    def leaders(self, setup: Setup, state: PinPonState) -> list[int]:
        return list(range(setup.players)) if state["arrived"] else []

    def view(self, setup: Setup, state: PinPonState) -> PinPonTrackerView:
        cars = tuple(map(tuple, state["cars"]))
        return {
            "fire": state["fire"],
            "outcome": _outcome(state),
            "die": state["die"],
            "choosing": state["choosing"],
            "road": rules.road_record(cars, state["cleared"]),
            "engine": rules.engine_place(state["cleared"]),
            **_prospects(tuple(setup.options["die"]), cars, state),
        }

    def changes(self, setup: Setup, state: PinPonState) -> list[Change]:
        return [
            {"tap": {"type": "flame"}, "adds": {"fire": 1}},
            {"tap": {"type": "roll", "face": rules.FLAME}, "adds": {"fire": 1}},
        ]

    def describe(self, setup: Setup, tap: PinPonTap, facts: Mapping[str, Any]) -> Phrase:
        match tap["type"]:
            case "flame":
                return Phrase("The fire grew")
            case "arrive":
                return Phrase("The fire engine reached the house")
            case "roll":
                return Phrase("The die showed: %(face)s", face=FACE_NAMES[tap["face"]])
            case "lay_car":
                return Phrase("Added to the road: %(car)s", car=car_name(tuple(tap["colours"])))
            case "turn_car":
                return Phrase("Car %(number)s was turned over", number=tap["place"] + 1)
        return Phrase("The road was put away")

    def totals(self, setup: Setup, state: PinPonState) -> list[tuple[str | Phrase, int]]:
        return [(Phrase("Flames"), state["fire"])]


def _is_mirrored(state: PinPonState) -> bool:
    return len(state["cars"]) == rules.ROAD_LENGTH


def _turn_car(state: PinPonState, place: int) -> None:
    """Any car may be turned: the die that counts may be the one on the table."""
    if not _is_mirrored(state):
        raise stale("road_incomplete", Phrase("Lay all the cars of the road first."))
    if rules.is_open(state["cleared"], place):
        raise stale("already_open", Phrase("That part of the road is already open."))
    state["cleared"] = rules.opened(state["cleared"], place)
    state["arrived"] = rules.reaches_house(state["cleared"])


def _outcome(state: PinPonState) -> str | None:
    if state["arrived"]:
        return "won"
    return "lost" if state["fire"] >= rules.LOSING_FIRE else None


def _prospects(die: rules.Die, cars: rules.Cars, state: PinPonState) -> Prospects:
    """With a mirrored road: the exact chance of winning, and the cars that the last roll allows."""
    prospects: Prospects = {"chance": None, "choices": [], "best_car": None}
    if not _is_mirrored(state):
        return prospects
    if _outcome(state):
        return {**prospects, "chance": float(state["arrived"])}
    solver, cleared, fire = solver_for(die, cars), state["cleared"], state["fire"]
    face = state["die"] if state["choosing"] else None
    by_car = solver.chance_by_car(face, cleared, fire) if face else {}
    if not (face and by_car):
        return {**prospects, "chance": solver.chance(cleared, fire)}
    return {
        "chance": max(by_car.values()),
        "choices": list(by_car),
        "best_car": solver.best_car(face, cleared, fire),
    }
