from companion.games import events_for
from tests.companion.games.poranduba.table import (
    does,
    endurance,
    folk,
    lay,
    lore,
    seat,
    several,
    trickery,
)


def test_turns_alternate_between_the_teams():
    table = lay(mode="teams").until_turn(5)
    assert [turn["seat"] for turn in table.told("turn_began")] == [0, 1, 2, 3, 0]


def test_the_fifth_challenge_wins_for_both_partners():
    table = lay(
        seat(), seat(won=2), mode="teams", won=1, challenges=several(2, trickery), coins=[True] * 2
    )
    assert table.attempt().game.result is None
    assert table.until_turn(5).do("draw").attempt().game.result == (
        (0, 2),
        "challenges",
        (5, 0, 5, 0),
    )


def test_partners_see_each_others_hands_and_no_other():
    game = lay(mode="teams").game
    for viewer, seen in ((0, [0, 2]), (3, [1, 3]), (None, [])):
        hands = [other["hand"] for other in game.view(viewer)["seats"]]
        assert [other for other, hand in enumerate(hands) if hand is not None] == seen


def test_partners_share_a_beleleu():
    lost, charm = folk(), lore(does("rescue"))
    table = lay(seat(), seat(beleleu=[lost]), mode="teams", hand=[charm]).do("draw").play(charm)
    assert (lost in table.hand(), table.beleleu(2), table.beleleu(1)) == (True, [charm], [])


def test_only_the_attempting_players_field_counts():
    mine, partners = folk(health=3), folk(health=3)
    table = lay(
        seat(), seat(field=[partners]), mode="teams", field=[mine], challenges=[endurance(6)]
    )
    assert table.do("draw").refusal("attempt", mine, partners) == "not_on_field"


def test_a_player_may_attempt_their_partners_challenge():
    member = folk(health=5)
    table = lay(seat(), seat(field=[member]), mode="teams", challenges=[endurance(5)])
    table.until_turn(3).do("draw").do("partner-attempt", member)
    assert (table.won(0), table.challenge(0), table.challenge(2) is None) == (1, None, False)


def test_a_card_passes_hand_to_hand_instead_of_the_draw():
    gift, kept = folk(), folk()
    table = lay(mode="teams", hand=[gift, kept]).do("pass", gift)
    assert (table.hand(0), table.hand(2)) == ([kept], [gift])
    assert gift.slug in str(events_for(2, table.events))
    assert gift.slug not in str(events_for(1, table.events))
    assert table.refusal("pass", kept) == "pass_in_teams"


def test_a_card_passes_field_to_field_only_if_there_is_room():
    gift = folk()
    assert lay(mode="teams", field=[gift]).do("pass", gift).field(2) == [gift]
    table = lay(seat(), seat(field=several(5, folk)), mode="teams", hand=[lore()], field=[gift])
    assert table.refusal("pass", gift) == "partner_field_full"


def test_an_effect_on_an_opponent_reaches_one_of_them():
    left, right = several(2, folk), several(2, folk)
    curse = lore(does("evil_eye", target="opponent", amount=2))
    table = lay(
        seat(field=left), seat(field=[folk()]), seat(field=right), mode="teams", hand=[curse]
    )
    assert table.do("draw").play(curse).candidates == {*left, *right}
    assert table.refusal("pick", left[0], right[0]) == "wrong_selection"
    assert (table.pick(*right).field(3), table.field(1)) == ([], left)


def test_an_effect_on_everyone_reaches_all_four():
    fields, curse = [several(2, folk) for _ in range(4)], lore(does("evil_eye", target="everyone"))
    table = lay(*(seat(field=it) for it in fields[1:]), mode="teams", hand=[curse], field=fields[0])
    table.do("draw").play(curse)
    for number, field in enumerate(fields):
        assert table.asking == (number, "evil_eye_own")
        assert table.pick(field[0]).field(number) == field[1:]


def test_both_opponents_may_respond_in_turn_order_and_the_partner_may_not():
    member, others = folk(), [seat(hand=[lore(does("swap", quick=True))]) for _ in range(3)]
    table = lay(*others, mode="teams", hand=[member]).do("draw").play(member)
    asked = [table.asking, table.do("decline").asking, table.do("decline").asking]
    assert asked == [(1, "respond"), (3, "respond"), (0, "turn")]
