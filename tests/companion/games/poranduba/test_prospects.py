import random

import pytest

from companion.games.poranduba.faces import face_of
from companion.games.poranduba.prospects import Lineup, Prospect
from tests.support.generated_cards import generated_box


def facts_of(prospect):
    ways = list(prospect.ways)
    return prospect.view(), ways, [prospect.total_of(way) for way in ways]


@pytest.mark.parametrize("seed", range(30))
def test_a_prospect_shared_between_like_fields_is_that_of_the_field_itself(seed):
    catalogue, deck = generated_box(seed)
    cards = [catalogue[slug] for slug in deck]
    challenges = [card for card in cards if card.challenge]
    creatures = [card for card in cards if card.element]
    chooser = random.Random(seed)
    for _ in range(300):
        challenge = chooser.choice(challenges)
        field = chooser.choices(creatures, k=chooser.randint(0, 5))
        shared = Lineup(range(len(field)), [*map(face_of, field)])[face_of(challenge)]
        assert facts_of(shared) == facts_of(Prospect(challenge.challenge, field))
