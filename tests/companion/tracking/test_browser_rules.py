"""Holds the browser's tracker modules to Python, on generated games."""

import json
import random
import re
from pathlib import Path

import pytest
from django.utils import translation

from cards.bundled import bundled_catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from companion.games.pinpon.rules import cars_to_turn
from companion.tables.models import Table
from companion.trackers import sheet, tools, tracker_for
from companion.trackers.protocol import Setup
from companion.tracking.board import Position, board_for
from companion.tracking.kits import rules_data
from tests.support.generated_cards import generated_box
from tests.support.node import call_in_node
from tests.support.tracker_histories import next_tap, opening

ADAPTER = Path(__file__).with_name("browser_game.mjs")
GAMES = ("pindua", "pinpon", "poranduba")
HISTORIES = 700
QUERIES = ({}, {"referee": "YYRRY-YYYRY"}, {"referee": "RRRRR-YRYRY"}, {"referee": "constructor"})
REFUSALS = {
    "pindua": {"empty_round", "round_gone"},
    "pinpon": {"road_complete", "road_incomplete", "already_open"},
    "poranduba": {
        "turn_gone",
        "challenge_gone",
        "already_counted",
        "card_gone",
        "nothing_owed",
        "field_too_large",
    },
}


class PythonGame:
    """The pure tracker, with undo and redo as a plain replay from the start."""

    def __init__(self, game, names, options, catalogue):
        self.tracker = tracker_for(game)
        self.setup = Setup(names, self.tracker.read_options(len(names), options), lambda: catalogue)
        self.sheet = self.blank = sheet.blank_sheet(self.tracker, self.setup)
        self.entries, self.undone = {}, set()

    def take(self, sent):
        try:
            return say(self._toggle(sent) if sent["type"] in ("undo", "redo") else self._tap(sent))
        except RefusalError as refusal:
            return f"{refusal.code}: {say(refusal.reason)}"

    def _describe(self, event_id):
        return sheet.describe_tap(self.tracker, self.setup, *self.entries[event_id])

    def _tap(self, sent):
        tap, before = sheet.read_tap(self.tracker, self.setup, sent), self.sheet
        self.sheet = sheet.after_new_tap(self.tracker, self.setup, before, tap, sent)
        self.entries[sent["event_id"]] = tap, sheet.facts_of(self.tracker, self.setup, before, tap)
        return self._describe(sent["event_id"])

    def _toggle(self, sent):
        undone = self.undone ^ {sent["target"]}
        ids = [each for each in self.entries if each not in undone]
        try:
            taps = [self.entries[each][0] for each in ids]
            self.sheet = sheet.replay(self.tracker, self.setup, self.blank, taps).sheet
        except sheet.BlockedReplayError as blocked:
            if ids[blocked.place] == sent["target"]:
                raise blocked.refusal from None
            reason = Phrase(
                "A later tap depends on it. Take that one back first: %(tap)s.",
                tap=self._describe(ids[blocked.place]),
            )
            raise RefusalError("later_tap_depends", reason) from None
        self.undone, tap = undone, self._describe(sent["target"])
        if sent["type"] == "undo":
            return Phrase("Taken back: %(tap)s", tap=tap)
        return Phrase("Put back: %(tap)s", tap=tap)

    def next_event(self, game, chance, number):
        if self.entries and chance.random() < (0.5 if self.sheet["winners"] is not None else 0.12):
            target = chance.choice(list(self.entries)[-chance.choice([1, 1, 6]) :])
            sent = {"type": "redo" if target in self.undone else "undo", "target": target}
        else:
            sent = next_tap(game, chance, self.setup, self.sheet["game"])
        return {**sent, "event_id": f"e{number}"}


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("game", GAMES)
def test_taps_undos_endings_words_and_boards_agree(game, monkeypatch):
    # The chance of winning stays on the server, and takes it a moment for each new road.
    monkeypatch.setattr("companion.trackers.pinpon.tracker.solver_for", NoSolver)
    boxes = [bundled_catalogue(), *(generated_box(seed)[0] for seed in range(6))]
    chance, cases, expected = random.Random(13), [], []
    with translation.override("pt-br"):
        for _ in range(HISTORIES):
            box, query = chance.randrange(len(boxes)), chance.choice(QUERIES)
            python = PythonGame(game, *opening(game, chance), boxes[box])
            taps, said = [], []
            for number in range(chance.randrange(45)):
                taps.append(python.next_event(game, chance, number))
                said.append(python.take(taps[-1]))
            tracker, setup, state = python.tracker, python.setup, python.sheet["game"]
            finished = python.sheet["winners"] is not None
            slugs = [*boxes[box], "unknown"]
            decks = [chance.sample(slugs, chance.choice([0, 5])) for _ in setup.names]
            position = Position(setup, state, tracker.view(setup, state), finished, query, decks)
            results = [
                (label if isinstance(label, str) else say(label), total)
                for label, total in tracker.results(setup, state)
            ]
            view = board_for(game).browser.present(position)
            cases.append(
                [
                    {
                        "names": setup.names,
                        "options": setup.options,
                        "box": box,
                        "taps": taps,
                        "decks": decks,
                        "query": query,
                    }
                ]
            )
            expected.append({"said": said, "sheet": python.sheet, "view": view, "results": results})

    data = [rules_data(game, box) for box in boxes]
    found = call_in_node(ADAPTER, "play", cases, shared=[game, data], language="pt-BR")
    for case, ours, theirs in zip(cases, as_json(expected), found, strict=True):
        assert theirs == ours, case
    codes = {line.partition(":")[0] for each in expected for line in each["said"]}
    assert codes >= {"finished", "later_tap_depends", *REFUSALS[game]}
    assert sum(bool(each["sheet"]["winners"]) for each in expected) > HISTORIES / 20


class NoSolver:
    def __init__(self, die, cars):
        self.cars = cars

    def chance_by_car(self, face, cleared, fire):
        return dict.fromkeys(cars_to_turn(face, self.cars, cleared), 0.5)

    def chance(self, *position):
        return 0.5

    best_car = chance


def comparable(html):
    """Less the clock and the fields that only a plain form needs."""
    varying = (
        r'<time.*?</time>|-at="\d+"|<input type="hidden" name="(csrf|form_id)[^>]*>|taps/[^"]*'
    )
    return re.sub(varying, "", html).splitlines()


def table_event(chance, python, last_counted):
    draw = chance.choice(tools.DRAWS)
    return chance.choice(
        [
            {"type": draw, "outcome": chance.randrange(tools.outcome_count(python.setup, draw))},
            {"type": "timer", "seconds": chance.choice([0, 45, 1200])},
            {"type": "rename", "player": 0, "name": chance.choice([" Zé  <i> ", "Lia", "\u200b"])},
            {"type": "reopen", "target": last_counted},
        ]
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_paints_the_page_that_the_server_would(game, client, open_tracker):
    """From a snapshot, with the later taps either logged by the server or still unsent."""
    chance, cases, pages = random.Random(5), [], []
    for before, query in [(0, {}), (5, {"facing": ""}), (20, {"large": ""}), (70, {})]:
        names, options = opening(game, chance)
        python = PythonGame(game, names, options, bundled_catalogue())
        table, events = open_tracker(game, names, **options), []
        table.host_in(client)
        for number in range(before + 16):
            if python.entries and chance.random() < 0.25:
                sent = table_event(chance, python, list(python.entries)[-1])
                events.append({**sent, "event_id": f"e{number}"})
            else:
                events.append(python.next_event(game, chance, number))
                python.take(events[-1])

        def send(taps, since, table=table):
            address = f"{table.page}taps/?since={since}"
            return client.post(address, {"taps": taps}, "application/json").json()

        for first in range(0, before, 50):
            send(events[first : min(first + 50, before)], 0)
        start = client.get(f"{table.page}live/").json()
        logged = send(events[before:], start["version"])["events"]
        context = client.get(table.page, query).context
        phone = {
            "id": table.id,
            "snapshot": start["snapshot"],
            "query": query,
            "advice": context["start"]["advice"],
        }
        cases += [
            [{**phone, "events": logged, "taps": []}],
            [{**phone, "events": [], "taps": events[before:]}],
        ]
        pages += [context["live"]] * 2

    painted = call_in_node(ADAPTER, "page", cases, shared=[context["start"]["kits"][game]])
    for ours, theirs in zip(pages, painted, strict=True):
        assert comparable(theirs) == comparable(ours)


@pytest.mark.parametrize(
    ("game", "forms"),
    [
        ("pindua", [{"match_to": [""]}, {"match_to": ["32"]}]),
        ("pinpon", [{}, {"die": ["red", "red", "bell"]}]),
        (
            "poranduba",
            [
                {"mode": [mode], **box}
                for mode in ("solo", "standard", "teams")
                for box in ({}, {"shared_box": ["on"]})
            ],
        ),
    ],
)
def test_a_phone_reads_the_start_form_as_the_server_does(game, forms, client):
    started = [client.post(f"/track/{game}/", form).url.split("/")[2] for form in forms]
    shared = [game, rules_data(game, bundled_catalogue())]
    read = call_in_node(ADAPTER, "options", [[form] for form in forms], shared=shared)
    assert read == [Table.objects.get(pk=table_id).options for table_id in started]
