import pytest

from cards.definitions import ChallengeKind, Effect, Element
from decks import rules
from tests.support.made_up_cards import BEARERS, CARDS, deck_with


def faults(deck):
    return [(c.code, c.subject, c.found, c.limit) for c in rules.problems(deck, CARDS)]


@pytest.mark.parametrize(
    ("size", "expected"),
    [(39, [("deck_size", None, 39, 40)]), (40, []), (41, [("deck_size", None, 41, 40)])],
)
def test_a_deck_holds_exactly_forty_cards(size, expected):
    assert faults(deck_with({}, size=size)) == expected


def test_three_copies_are_allowed_and_four_are_not():
    assert faults(deck_with({"plain-a": 3})) == []
    assert faults(deck_with({"plain-a": 4})) == [("too_many_copies", "plain-a", 4, 3)]


def test_five_normal_cards_are_needed_counting_copies():
    one_of_each_icon = BEARERS[::2]
    assert faults(deck_with({"plain-a": 3, "plain-b": 2}, filler=one_of_each_icon)) == []
    assert faults(deck_with({"plain-a": 3, "plain-b": 1}, filler=one_of_each_icon)) == [
        ("too_few_normal", None, 4, 5)
    ]


@pytest.mark.parametrize("effect", Effect)
def test_five_cards_may_bear_one_icon(effect):
    assert faults(deck_with({f"{effect}-a": 3, f"{effect}-b": 2})) == []
    assert faults(deck_with({f"{effect}-a": 3, f"{effect}-b": 3})) == [
        ("too_many_with_icon", effect, 6, 5)
    ]


def test_a_card_with_two_icons_counts_toward_both():
    assert faults(deck_with({"two-icons": 3, "swap-a": 3, "pause-a": 3})) == [
        ("too_many_with_icon", "pause", 6, 5),
        ("too_many_with_icon", "swap", 6, 5),
    ]


def test_the_icon_of_a_challenge_is_not_counted():
    challenges = {"trickery": 3, "swapping-toil": 3, "endurance": 4, "combat": 4}
    assert faults(deck_with({"swap-a": 3, "swap-b": 2}, challenges=challenges)) == []


@pytest.mark.parametrize("element", Element)
def test_one_master_of_an_element_means_one_copy(element):
    first, second = f"{element}-master-a", f"{element}-master-b"
    too_many = [("too_many_masters", element, 2, 1)]
    assert faults(deck_with({first: 1})) == []
    assert faults(deck_with({first: 2})) == too_many
    assert faults(deck_with({first: 1, second: 1})) == too_many


def test_a_master_of_every_element_is_allowed():
    assert faults(deck_with({f"{element}-master-a": 1 for element in Element})) == []


@pytest.mark.parametrize(("combat", "found"), [(3, 13), (4, None), (5, 15)])
def test_a_deck_holds_exactly_fourteen_challenges(combat, found):
    expected = [("challenge_deck_size", None, found, 14)] if found else []
    assert faults(deck_with({}) | {"combat": combat}) == expected


@pytest.mark.parametrize("kind", ChallengeKind)
def test_three_challenges_of_each_kind_are_needed(kind):
    others = [other.value for other in ChallengeKind if other is not kind]
    enough = {kind.value: 3} | dict(zip(others, (3, 4, 4), strict=True))
    too_few = {kind.value: 2} | dict.fromkeys(others, 4)
    assert faults(deck_with({}, challenges=enough)) == []
    assert faults(deck_with({}, challenges=too_few)) == [("too_few_of_kind", kind, 2, 3)]


def test_every_problem_is_listed_at_once():
    deck = {"swap-a": 6, "fire-master-a": 2}
    assert {code for code, *_ in faults(deck)} == set(rules.Rule)


def test_an_unknown_card_is_never_legal():
    assert rules.is_legal(deck_with({}), CARDS)
    assert not rules.is_legal(deck_with({}) | {"stranger": 1}, CARDS)


def test_the_checklist_shows_met_rules_too():
    checks = rules.checklist(deck_with({"swap-a": 2}), CARDS)
    found = {(check.code, check.subject): (check.found, check.limit) for check in checks}
    assert len(checks) == 1 + 1 + 1 + 12 + 5 + 1 + 4
    assert all(check.ok for check in checks)
    assert found["too_many_with_icon", "swap"] == (2, 5)
    assert found["too_many_copies", "plain-a"] == (3, 3)


def test_one_more_copy_names_exactly_the_limits_that_it_would_break():
    deck = {"swap-a": 3, "swap-b": 2, "fire-master-a": 1, "combat": 14}
    foreseen = rules.broken_by_one_more(deck, CARDS)
    for slug in CARDS:
        after = rules.problems(deck | {slug: deck.get(slug, 0) + 1}, CARDS)
        assert [(c.code, c.found) for c in foreseen.get(slug, [])] == [
            (c.code, c.found) for c in after if c.excess
        ]
    assert [check.code for check in foreseen["swap-a"]] == ["too_many_copies", "too_many_with_icon"]


def test_only_checks_that_read_a_provisional_value_are_marked():
    assert rules.provisional_rules({"unsure-strength": 1}, CARDS) == []
    assert rules.provisional_rules({"unsure": 1}, CARDS) == ["too_few_normal", "too_many_with_icon"]


def test_a_deck_is_judged_alike_after_another_thread_has_made_the_limits_anew():
    deck = deck_with({}, size=39)
    before = faults(deck)
    rules.limits.cache_clear()
    assert faults(deck) == before
