from collections import Counter
from hashlib import shake_128

from companion.games.chance import Chance, secret_seed


def test_a_draw_is_the_standard_hash_of_seed_and_counter():
    digest = shake_128(b"ff:3").digest(16)
    assert Chance(255, counter=2).below(1000) == int.from_bytes(digest, "big") % 1000


def test_draws_are_pinned():
    chance, items = Chance(7), list(range(9))
    chance.shuffle(items)
    assert (items, chance.below(6), chance.coin()) == ([0, 5, 4, 6, 1, 2, 3, 7, 8], 2, False)


def test_every_order_and_both_sides_are_about_equally_likely():
    chance, orders = Chance(1), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
    assert 2850 < sum(chance.coin() for _ in range(6000)) < 3150


def test_a_copy_and_a_saved_generator_go_on_alike():
    chance = Chance(secret_seed())
    chance.coin()
    twins = [chance.copy(), Chance.from_record(chance.to_record())]
    expected = chance.below(2**64)
    assert [twin.below(2**64) for twin in twins] == [expected, expected]


def test_a_fork_goes_its_own_way():
    chance = Chance(1)
    assert chance.fork().below(2**64) != chance.below(2**64)
