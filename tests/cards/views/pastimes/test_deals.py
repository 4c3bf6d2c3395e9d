from collections import Counter
from dataclasses import replace

from cards.bundled import bundled_catalogue
from cards.stories.fortunes import story_frames
from cards.views.pastimes.deals import Deal

BOX = bundled_catalogue()
DEALS = [Deal(f"{number:08x}") for number in range(200)]


def test_a_shared_code_keeps_its_cards_from_release_to_release():
    assert [card.slug for card in Deal("00c0ffee").cards(BOX, 3)] == [
        "mula-sem-cabeca",
        "chamado-misterioso",
        "romaozinho",
    ]


def test_a_card_added_by_the_owner_changes_no_deal():
    larger = {**BOX, "curupira": replace(BOX["caipora"], slug="curupira")}
    assert all(deal.cards(larger, 12) == deal.cards(BOX, 12) for deal in DEALS)


def test_every_card_and_every_frame_comes_up():
    assert {card.slug for deal in DEALS for card in deal.cards(BOX, 3)} == set(BOX)
    assert {deal.pick(story_frames("en")) for deal in DEALS} == set(story_frames("en"))


def test_both_languages_get_the_same_frame():
    english, portuguese = story_frames("en"), story_frames("pt-br")
    for deal in DEALS:
        assert english.index(deal.pick(english)) == portuguese.index(deal.pick(portuguese))


def test_a_board_holds_each_card_twice_and_pairs_lie_anywhere():
    gaps = set()
    for deal in DEALS:
        board = [card.slug for card in deal.laid_in_pairs(deal.cards(BOX, 6))]
        assert list(Counter(board).values()) == [2] * 6
        gaps.add(board.index(board[0], 1))
    assert gaps == set(range(1, 12))


def test_no_tale_is_made_up_about_a_real_person_or_the_herd_boy():
    cast = {card.slug for deal in DEALS for card in deal.characters(BOX, 3)}
    masters = {card.slug for card in BOX.values() if card.master}
    assert set(BOX) - cast == masters | {"negrinho-do-pastoreio"}
