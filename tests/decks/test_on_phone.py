"""Holds the browser's deck modules to Python, on generated decks and texts."""

import random
from collections import Counter
from pathlib import Path

from django.utils import translation

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue, Effect
from cards.own_values import with_own_values
from cards.phrases import RefusalError
from cards.web.language import say
from decks import checklist, rules
from decks.formats import deck_code
from decks.rule_data import rule_data
from decks.starter import starter_deck
from decks.verdict import judge
from tests.support.borderline_decks import random_case
from tests.support.node import call_in_node

JUDGED = Path(__file__).parent / "js" / "judged.mjs"
BOX = bundled_catalogue()


def judged(deck, catalogue):
    verdict = judge(deck, catalogue)
    return {
        "standing": verdict.standing,
        "restsOn": list(verdict.rests_on),
        "problems": [[p.code, p.subject, p.found, p.certain] for p in verdict.problems],
        "summary": say(checklist.summary(verdict)),
        "lines": [
            {
                "name": say(line.name),
                "requirement": say(line.requirement),
                "figure": line.figure,
                "certain": line.certain,
                "faults": [say(fault) for fault in line.faults],
            }
            for line in checklist.rule_lines(deck, catalogue)
        ],
        "warnings": {slug: say(why) for slug, why in checklist.warnings(deck, catalogue).items()},
        "fullPiles": [say(pile) for pile in checklist.full_piles(deck, catalogue)],
        "atFault": checklist.cards_at_fault(deck, catalogue),
        "notices": [
            "* " * (notice.code == "provisional_data") + say(notice.message)
            for notice in verdict.notices
        ],
    }


def near_the_starter(chance):
    deck = Counter(starter_deck())
    for _ in range(chance.choice([0, 1, 3, 10, 30])):
        leaving = chance.choice(list(deck.elements()))
        is_challenge = rules.is_challenge(BOX[leaving])
        deck[leaving] -= chance.random() < 0.97
        deck[chance.choice([s for s in BOX if rules.is_challenge(BOX[s]) == is_challenge])] += 1
    if chance.random() < 0.2:
        deck = Counter(chance.choices([*BOX, "not-a-card"], k=chance.randrange(60)))
    return dict(+deck)


def assert_agree(cases, on_phone, expected):
    for case, found, wanted in zip(cases, on_phone, expected, strict=True):
        assert found == wanted, case
    assert {each["standing"] for each in expected} == set(rules.Standing)


def test_the_phone_judges_and_words_a_deck_as_the_server_does_with_unsent_icons_too():
    chance, cases, expected = random.Random(13), [], []
    with translation.override("pt-br"):
        for share in (0, 0, 0.3, 0.6, 0.9, 1):
            entered = [
                [slug, chance.sample(list(Effect), chance.choice([0, 0, 1, 1, 2]))]
                for slug, card in BOX.items()
                if not rules.is_challenge(card) and chance.random() < share
            ]
            catalogue = with_own_values(BOX, {slug: {"icons": icons} for slug, icons in entered})
            for deck in (near_the_starter(chance) for _ in range(170)):
                cases.append([0, deck, entered])
                expected.append(judged(deck, catalogue))
        shared = [[rule_data(BOX, BOX, say)]]
    assert_agree(
        cases, call_in_node(JUDGED, "judged", cases, shared=shared, language="pt"), expected
    )


def test_the_phone_is_as_certain_as_the_server_of_masters_and_kinds_too():
    chance = random.Random(13)
    made = [(deck, Catalogue(cards)) for deck, cards in (random_case(chance) for _ in range(300))]
    cases = [[number, deck] for number, (deck, _) in enumerate(made)]
    shared = [[rule_data(catalogue, catalogue, str) for _, catalogue in made]]
    with translation.override("en"):
        expected = [judged(*case) for case in made]
    assert_agree(cases, call_in_node(JUDGED, "judged", cases, shared=shared), expected)


def decoded(code):
    try:
        return deck_code.decode(code)
    except RefusalError:
        return None


def test_the_phone_writes_and_reads_deck_codes_as_the_server_does():
    chance, slugs = random.Random(13), [*BOX, "cuca", "a" * 100, "constructor"]
    counts = [1, 1, 2, 3, 4, 127, 128, deck_code.MAX_COUNT]
    decks = [
        {slug: chance.choice(counts) for slug in chance.sample(slugs, chance.randrange(12))}
        for _ in range(1000)
    ]
    codes = [deck_code.encode(deck) for deck in decks]
    shared = [rule_data(BOX, BOX, str)["code"]]
    written = call_in_node("decks/deck-code.js", "encode", [[d] for d in decks], shared=shared)
    assert written == codes

    typed = [*codes, "", "PD1", "PD2" + codes[0][3:], deck_code.encode({"boitata": 2**13})]
    for code in codes:
        at, slip = chance.randrange(len(code)), chance.choice(["", " ", "-", "0", "é", "22", "X"])
        typed.append((code[:at] + slip + code[at + chance.randrange(2) :]).lower())
    read = call_in_node("decks/deck-code.js", "decode", [[code] for code in typed], shared=shared)
    assert read == [decoded(code) for code in typed]
    assert 300 < read.count(None) < 900


def test_the_phone_reads_the_builders_box_as_the_server_does(client):
    chance = random.Random(13)
    counts = ["", "", "3 ", "0x ", "+2 ", "-1 ", " 12 × ", "123 "]
    filters = [value for value, *_ in client.get("/decks/on-phone/build/").context["filters"]]
    cases = [["", only] for only in filters]
    cases += [[chance.choice(counts) + card.name.upper(), ""] for card in [*BOX.values()] * 3]
    shared = [client.get("/cards/data.json").json()["cards"]]
    on_phone = call_in_node("decks/entry.js", "findOnPhone", cases, shared=shared)
    for (typed, only), found in zip(cases, on_phone, strict=True):
        wanted = client.get("/decks/find-cards/", {"q": typed, "only": only}).json()
        if typed:  # The server also finds a name in other cards' text, and lists those after it.
            found["cards"], wanted["cards"] = found["cards"][:1], wanted["cards"][:1]
        assert found == wanted, (typed, only)
