import json
import pickle
import random
from copy import deepcopy

import pytest

from cards.phrases import RefusalError
from companion.games import load_game, new_game
from companion.games.poranduba.flow import RULES
from tests.support.conformance import SETUPS

GENERATED = [setup for setup in SETUPS if setup.generated]


def damage(record, chooser):
    """Replace, drop or repeat one value, most often on the stack."""
    holder, key = record, chooser.choice([*record, *["stack"] * 30])
    while isinstance(holder[key], list | dict) and holder[key] and chooser.random() < 0.9:
        holder = holder[key]
        key = chooser.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    how = chooser.random()
    if how < 0.15:
        del holder[key]
    elif how < 0.25 and isinstance(holder, list):
        holder.append(holder[key])
    elif isinstance(holder[key], str) and how < 0.8:
        holder[key] = chooser.choice([*RULES, "solo", "teams", "wrap_up"])
    else:
        small = [chooser.randrange(4), chooser.randrange(54)] * 4
        holder[key] = chooser.choice([*small, -1, 10**30, None, "x", [], {}, 1.5, True])


def check_damaged_saves(seed):
    chooser = random.Random(seed)
    game, refused = chooser.choice(GENERATED).start(seed), 0
    for _ in range(40):
        if game.result:
            break
        record = json.loads(game.to_json())
        damage(record, chooser)
        game.apply(chooser.choice(game.legal_actions()))
        try:
            loaded = load_game(record)
        except RefusalError:
            refused += 1
            continue
        for _ in range(12):
            loaded.view(loaded.to_act)
            if loaded.result is None:
                loaded.apply(chooser.choice(loaded.legal_actions()))
    return refused


def test_a_damaged_save_is_refused_or_still_plays():
    assert sum(map(check_damaged_saves, range(20))) > 300


def test_a_save_with_a_card_in_two_places_is_refused():
    record = new_game("poranduba", seed=1).to_record()
    record["hands"][0].append(record["decks"][0][0])
    with pytest.raises(RefusalError, match="each card once"):
        load_game(record)


def test_a_save_keeps_who_is_always_asked_and_who_is_a_bot():
    game = new_game("poranduba", seed=1)
    game.set_always_ask(0, True)
    game.hand_to_bot(1)
    view = load_game(game.to_json()).view(0)
    assert (view["always_ask"], [seat["bot"] for seat in view["seats"]]) == (True, [False, True])


@pytest.mark.parametrize("mode", ["solo", "standard", "teams"])
def test_a_deep_copy_or_a_pickle_plays_on_alike(mode):
    game, chooser = new_game("poranduba", mode=mode, seed=3), random.Random(1)
    twins = [deepcopy(game), pickle.loads(pickle.dumps(game))]
    while game.result is None:
        action = chooser.choice(game.legal_actions())
        events = game.apply(action)
        assert [twin.apply(action) for twin in twins] == [events, events]
