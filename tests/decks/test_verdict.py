import json

import pytest

from cards.phrases import RefusalError
from decks.verdict import judge
from tests.support.made_up_cards import CARDS, deck_with


def test_a_problem_names_the_cards_and_how_far_off_the_deck_is():
    verdict = judge(deck_with({"plain-a": 5}), CARDS).to_json()
    assert verdict["legal"] is False
    assert verdict["problems"] == [
        {
            "code": "too_many_copies",
            "message": "Copies of Plain-A: 5, and a deck may hold at most 3. Remove 2 copies.",
            "cards": ["plain-a"],
            "subject": "plain-a",
            "found": 5,
            "limit": 3,
            "provisional": False,
            "certain": True,
        }
    ]


def test_a_missing_kind_says_how_many_to_add():
    (problem,) = judge(deck_with({}) | {"toil": 1, "combat": 6}, CARDS).problems
    assert str(problem.message).endswith("Add 2 more Toil.")


def test_a_fourth_copy_of_a_challenge_is_legal_with_a_notice():
    verdict = judge(deck_with({}), CARDS)
    assert verdict.legal
    assert [(notice.code, notice.cards) for notice in verdict.notices] == [
        ("many_challenge_copies", ("endurance",)),
        ("many_challenge_copies", ("combat",)),
    ]


def test_provisional_data_is_noticed():
    notice = judge({"unsure": 1}, CARDS).notices[-1]
    assert notice.code == "provisional_data"
    assert "Normal cards, Effect icons" in str(notice.message)


def test_an_unknown_slug_is_unread_and_spoils_a_legal_deck():
    verdict = judge(deck_with({}) | {"two-iconz": 1}, CARDS).to_json()
    assert (verdict["legal"], verdict["problems"]) == (False, [])
    (unread,) = verdict["unread"]
    assert (unread["line"], unread["text"]) == (None, "two-iconz")
    assert unread["suggestions"] == ["two-icons"]


def test_an_unprintable_slug_can_still_be_reported():
    text = json.dumps(judge({"a\x00\ud800": 1}, CARDS).to_json(), ensure_ascii=False)
    assert "a\ufffd\ufffd".encode() in text.encode()


@pytest.mark.parametrize("copies", [-1, 1.5, "2", True, None, [1], 10**30])
def test_a_count_must_be_a_sensible_whole_number(copies):
    with pytest.raises(RefusalError, match="plain-a"):
        judge({"plain-a": copies}, CARDS)


@pytest.mark.parametrize("counts", [None, [], "plain-a", 3])
def test_cards_must_be_an_object(counts):
    with pytest.raises(RefusalError, match="must be an object"):
        judge(counts, CARDS)
