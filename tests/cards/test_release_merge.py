from dataclasses import replace

from cards.bundled import bundled_catalogue
from cards.definitions import Card, Catalogue, Category, Challenge, ChallengeKind, Element
from cards.release_merge import merge_release

GUESSED = ("category", "strength", "health")
CUCA = Card("cuca", "Cuca", Category.FOLK, Element.NIGHT, False, 2, 2, provisional=GUESSED)
IARA = replace(CUCA, slug="iara", name="Iara")


def merged(current, previous, release):
    return merge_release(Catalogue(current), Catalogue(previous), Catalogue(release))


def test_an_untouched_card_follows_the_release():
    shipped = replace(CUCA, strength=4, artist="Ana", provisional=("health",))
    assert merged([CUCA], [CUCA], [shipped]) == [shipped]


def test_a_confirmed_value_stays_even_when_it_equals_our_old_guess():
    owned = replace(CUCA, provisional=("category", "health"))
    shipped = replace(CUCA, strength=4, health=5)
    assert merged([owned], [CUCA], [shipped]) == [replace(owned, health=5)]


def test_what_the_owner_typed_stays_confirmed_or_not():
    owned = replace(CUCA, strength=9, artist="Ana")
    shipped = replace(CUCA, strength=4, artist="Bia", official_path="cuca")
    assert merged([owned], [CUCA], [shipped]) == [replace(owned, official_path="cuca")]


def test_a_challenge_merges_part_by_part():
    fight = Challenge(ChallengeKind.COMBAT, target=7)
    before = Card("c", "C", Category.CHALLENGE, challenge=fight, provisional=("target", "effect"))
    owned = replace(before, provisional=("target",))
    shipped = replace(before, challenge=replace(fight, target=9))
    assert merged([owned], [before], [shipped]) == [replace(shipped, provisional=("target",))]


def test_new_cards_join_but_never_replace_the_owners():
    assert merged([CUCA], [CUCA], [CUCA, IARA]) == [CUCA, IARA]
    for owned in (replace(IARA, strength=9), replace(IARA, slug="mae-dagua")):
        assert merged([CUCA, owned], [CUCA], [CUCA, IARA]) == [CUCA, owned]


def test_a_release_neither_drops_a_card_nor_restores_a_removed_one():
    assert merged([CUCA], [CUCA, IARA], [IARA]) == [CUCA]


def test_halves_that_make_an_unsound_card_leave_the_owners():
    owned = replace(CUCA, master=True)
    assert merged([owned], [CUCA], [replace(CUCA, category=Category.WONDER)]) == [owned]


def test_a_new_address_is_left_out_when_the_owner_gave_it_to_another_card():
    box = bundled_catalogue()
    before = {"boitata": box["boitata"]}
    owned = {**before, "tacaca": replace(box["tacaca"], official_path="?p=1")}
    shipped = {"boitata": replace(box["boitata"], official_path="?p=1")}
    assert merge_release(owned, before, shipped) == list(owned.values())
