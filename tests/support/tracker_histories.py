"""Generated games for the trackers: what a phone might send, slips and stale taps included."""

from companion.games.pinpon.box import COLOURS, FACES

NAMES = ("Ana", "Bia <b>", "Caio d'Ávila", 'Davi "D"', "Eva & cia", "Fabi [[id]]")


def opening(game, chance):
    """The names and options of a new game."""
    if game == "pindua":
        return NAMES[: chance.randint(2, 6)], {"match_to": chance.choice([None, 8, 32])}
    if game == "pinpon":
        options = {"die": chance.choices(FACES, k=chance.randint(1, 6))}
        if chance.random() < 0.5:
            # One road and few dies: each pair costs the solver a table.
            cars = [["red"], ["blue", "red"], ["green"]] * 4
            options = {"die": ["red", "blue", "yellow", "bell", "flame"], "cars": cars}
        return NAMES[: chance.randint(1, 4)], options
    players = chance.choice([1, 2, 4])
    boxes = [chance.randrange(players) for _ in range(players)]
    return NAMES[:players], {"first_seat": chance.randrange(players), "deck_of_seat": boxes}


def next_tap(game, chance, setup, state):
    if chance.random() < 0.02:
        return {"type": "finish"}
    return {"pindua": _pindua, "pinpon": _pinpon, "poranduba": _poranduba}[game](
        chance, setup, state
    )


def _near(chance, count):
    return max(0, count + chance.choice([0, 0, 0, 0, -1, 1]))


def _pindua(chance, setup, state):
    if chance.random() < 0.1:
        return {"type": "end_round", "round": _near(chance, state["round"])}
    return {
        "type": "score",
        "player": chance.randrange(setup.players),
        "suns": chance.randint(3, 5),
    }


def _pinpon(chance, setup, state):
    taps = [
        (2, {"type": "flame"}),
        (0.3, {"type": "arrive"}),
        (0.3, {"type": "remove_road"}),
        (5, {"type": "roll", "face": chance.choice(setup.options["die"])}),
        (
            1 if len(state["cars"]) == 12 else 12,
            {"type": "lay_car", "colours": chance.sample(COLOURS, chance.randint(1, 2))},
        ),
        (8 if len(state["cars"]) == 12 else 1, {"type": "turn_car", "place": chance.randrange(12)}),
    ]
    return _weighted(chance, taps)


def _poranduba(chance, setup, state):
    cards, player = list(setup.catalogue().values()), chance.randrange(setup.players)
    laid = [entry for field in state["fields"] for entry in field]
    ids = [entry["id"] for entry in laid] + ["gone"]
    card, slugs = (
        chance.choice(ids),
        [each.slug for each in chance.choices(cards, k=chance.randint(1, 5))],
    )
    lay = {
        "player": player,
        "slugs": slugs,
        "ids": [f"c{chance.getrandbits(9)}x{n}" for n in range(len(slugs))],
    }
    attempt = {"player": player, "at_partner": chance.random() < 0.3}
    for name, value in (
        ("cards", chance.sample(ids, min(2, len(ids)))),
        ("challenge", chance.choice(state["challenges"])),
        ("won", _near(chance, state["won"][player % 2])),
        ("losses", _near(chance, state.get("losses", 0))),
    ):
        if chance.random() < 0.3:
            attempt[name] = value
    on_table = [entry["slug"] for entry in laid] + list(filter(None, state["challenges"]))
    taps = [
        (3, {"type": "challenge_won", **attempt}),
        (1, {"type": "challenge_lost", **attempt}),
        (3, {"type": "end_turn", "turn": _near(chance, state["turn"])}),
        (1, {"type": "set_active", "player": player}),
        (1, {"type": "pause", "player": player, "paused": chance.random() < 0.7}),
        (6, {"type": "add_cards", **lay}),
        (1, {"type": "set_field", **lay}),
        (1, {"type": "remove_card", "card": card}),
        (1, {"type": "move_card", "card": card, "to": player}),
        (1, {"type": "set_spent", "card": card, "spent": chance.random() < 0.7}),
        (0.5, {"type": "clear_challenge", "player": player}),
        (1, {"type": "discard_cards", "player": player, "cards": ids[:2]}),
        (2, _correction(chance, setup.catalogue()[chance.choice(on_table)]) if on_table else None),
    ]
    return _weighted(chance, taps)


def _correction(chance, card):
    values = {
        "toil": {"elements": chance.choices(["fire", "water", ""], k=3)},
        "trickery": None,
        None: {"strength": chance.randrange(9), "health": chance.randrange(9)},
    }.get(card.challenge_kind, {"target": chance.randint(1, 30)})
    return values and {"type": "set_printed", "slug": card.slug, **values}


def _weighted(chance, taps):
    weights, offered = zip(*(each for each in taps if each[1]), strict=True)
    return chance.choices(offered, weights)[0]
