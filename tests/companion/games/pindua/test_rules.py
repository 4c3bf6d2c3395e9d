from collections import Counter

import pytest

from companion.games import IllegalAction, events_for, new_game
from companion.games.pindua.rules import PATTERNS, POINTS


def lay(table, hands=("RRRRR", "YYYYY"), shared=("RYRYR", "YRYRY", "RRYYY"), pile=None, **options):
    game = new_game("pindua", players=len(hands), seed=1, **options)
    game.table, game.hands, game.shared = table, list(hands), list(shared)
    rest = [card for card in PATTERNS if card not in (*hands, *shared)]
    game.pile = rest if pile is None else list(pile)
    return game


def refused(game, action):
    before = game.to_json()
    with pytest.raises(IllegalAction) as caught:
        game.apply(action)
    assert game.to_json() == before
    assert action not in game.legal_actions()
    return caught.value.code


@pytest.mark.parametrize("players", [2, 6])
def test_setup_deals_three_shared_cards_and_one_each(players):
    view = new_game("pindua", players=players, seed=5, first_seat=1).view(0)
    assert (len(view["table"]), len(view["shared"]), view["pile"]) == (5, 3, 29 - players)
    assert view["hand"] in PATTERNS
    assert view["to_act"] == 1


def test_the_pile_holds_each_pattern_once():
    game = new_game("pindua", seed=5)
    assert len({*game.pile, *game.shared, *game.hands}) == 32
    assert Counter(POINTS.values()) == {1: 20, 2: 10, 4: 2}


@pytest.mark.parametrize(
    ("action", "made"), [("flip:0", "YRYYR"), ("flip-all", "YYRRY"), ("swap:0:3", "YRYRR")]
)
def test_the_three_moves(action, made):
    game = lay("RRYYR")
    game.apply(action)
    assert game.table == made


@pytest.mark.parametrize("action", ["flip:5", "swap:3:0", "swap:1:1", "flip:01", "", None, []])
def test_nothing_else_is_a_move(action):
    assert refused(lay("RRYYR"), action) == "unknown_action"


def test_rulebook_example_swapping_two_yellow_suns():
    assert refused(lay("YYRRY"), "swap:0:1") == "no_change"


def test_rulebook_example_flipping_back():
    game = lay("RRYRY", hands=("YYYYY", "RRRRR", "RRRRY"))
    game.apply("flip:2")
    assert refused(game, "flip:2") == "undoes_last_move"
    game.apply("flip-all")
    game.apply("flip-all")
    assert game.scores == [0, 0, 2]


def test_undoing_is_allowed_for_the_leftmost_shared_card_only():
    leftmost, second = lay("RYRYR"), lay("YRYRY")
    for game in (leftmost, second):
        game.apply("flip:0")
    leftmost.apply("flip:0")
    assert leftmost.scores == [0, 1]
    assert refused(second, "flip:0") == "undoes_last_move"


def test_an_older_pattern_may_come_back():
    game = lay("RRYYR")
    for action in ("flip:1", "flip:2", "swap:1:2"):
        game.apply(action)
    assert game.table == "RRYYR"


def test_a_completed_hand_card_is_scored_and_replaced():
    game = lay("RRRRY", pile=["YYRRR", "YRRRY"])
    game.apply("flip:4")
    assert (game.completed[0], game.hands[0], game.to_act) == (("RRRRR",), "YRRRY", 1)


def test_a_completed_shared_card_is_replaced_on_the_right():
    game = lay("RYRYY", pile=["YYRRR", "YRRRY"])
    game.apply("flip:4")
    assert (game.scores, game.shared) == ([1, 0], ["YRYRY", "RRYYY", "YRRRY"])
    assert game.hands[0] == "RRRRR"


@pytest.mark.parametrize(("table", "action"), [("YRYRR", "flip:4"), ("YYYYR", "flip:4")])
def test_other_shared_cards_and_other_hands_do_not_score(table, action):
    game = lay(table)
    game.apply(action)
    assert game.scores == [0, 0]


def test_a_card_that_already_equals_the_table_does_not_score():
    game = lay("YYYYY")
    game.apply("flip:0")
    assert (game.scores, game.hands[1]) == ([0, 0], "YYYYY")


@pytest.mark.parametrize(
    ("table", "card", "points"),
    [("YYRRY", "YYRRR", 1), ("RYYYR", "RYYYY", 2), ("RRRRY", "RRRRR", 4)],
)
def test_three_four_and_five_suns_score_one_two_and_four(table, card, points):
    game = lay(table, hands=(card, "YYYYY"))
    game.apply("flip:4")
    assert game.scores == [points, 0]


def test_turns_go_round_the_table():
    game, order = new_game("pindua", players=3, seed=2, first_seat=2), []
    for _ in range(4):
        order.append(game.to_act)
        game.apply(game.legal_actions()[0])
    assert order == [2, 0, 1, 2]


def test_drawing_the_last_card_does_not_end_the_game():
    game = lay("RRRRY", pile=["YYRRR"])
    game.apply("flip:4")
    assert (game.pile, game.result) == ([], None)


@pytest.mark.parametrize(("table", "points"), [("RRRRY", 4), ("RYRYY", 1)])
def test_a_card_that_cannot_be_replaced_counts_and_ends_the_game(table, points):
    game = lay(table, pile=[])
    game.apply("flip:4")
    assert game.result == ((0,), "pile_empty", (points, 0))


def test_a_tie_shares_the_win():
    game = lay("RRRRY", pile=[])
    game.scores = [0, 4]
    game.apply("flip:4")
    assert game.result.winners == (0, 1)


def test_a_match_deals_again_until_someone_has_the_points():
    short, enough = (lay("RRRRY", pile=[], match_to=32) for _ in range(2))
    short.scores, enough.scores = [27, 20], [28, 20]
    short.apply("flip:4")
    enough.apply("flip:4")
    assert (short.round, short.scores, len(short.pile), short.to_act) == (2, [31, 20], 27, 1)
    assert enough.result == ((0,), "match_reached", (32, 20))


def test_a_match_is_not_cut_short_in_the_middle_of_a_round():
    game = lay("RRRRY", match_to=4)
    game.apply("flip:4")
    assert game.result is None


def test_the_best_of_the_others_wins_a_conceded_game():
    game = new_game("pindua", players=3, seed=1)
    game.scores = [9, 2, 5]
    game.concede(0)
    assert game.result.winners == (2,)


def test_a_drawn_card_is_shown_to_its_holder_alone():
    game = lay("RRRRY", pile=["YYRRR", "YRRRY"])
    events = game.apply("flip:4")
    for seat in (0, 1, None):
        assert ("YRRRY" in str([game.view(seat), events_for(seat, events)])) == (seat == 0)
