"""How often `strong` beats `steady`, beside a bot that sees every card.

Each deal is played twice, with the seats exchanged, which takes some of the luck out. A draw is
not a win. A full run must meet the goal; a smaller one fails only if its whole interval misses it.
"""

import argparse
import sys
from multiprocessing import Pool
from time import process_time
from typing import cast

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from companion.games import new_bot, new_game
from companion.games.chance import Chance
from companion.games.poranduba import steady, strong, trickery
from companion.games.poranduba.game import PorandubaGame
from companion.games.poranduba.outlook import outlook_for
from companion.games.poranduba.state import State
from tests.support.bot_figures import Figure
from tests.support.generated_cards import generated_box

GOAL = 0.65
GAMES = {"strong": 2000, "all-seeing": 200}
DEALS_A_BOX = 5
# Knowing the order of the decks pays only to a bot that looks as far as its next draw.
SEER_TURNS_AHEAD, SEER_BUDGET = 3, 600


def seeing_choice(game: State, catalogue: Catalogue, chance: Chance) -> str:
    """The search of `strong` on the real hands and decks. Coins and fists stay unknown."""

    def the_real_cards() -> State:
        twin = game.copy()
        twin.chance = chance.fork()
        return twin

    if game.stack[-1].kind in trickery.RULES:
        return steady.choose(the_real_cards())
    outlook = outlook_for(catalogue)
    return strong.choose(the_real_cards(), the_real_cards, outlook, SEER_TURNS_AHEAD, SEER_BUDGET)


def play(seed: int, seat: int, box: str, bot: str) -> tuple[tuple[int, ...], list[float]]:
    """The winners, with `bot` at `seat`, and the time of each of its decisions."""
    times = []
    catalogue, decks = bundled_catalogue(), None
    if box == "generated":
        catalogue, deck = generated_box(seed // DEALS_A_BOX)
        decks = [deck]
    game = cast(PorandubaGame, new_game("poranduba", seed=seed, catalogue=catalogue, decks=decks))
    bots, chance = [], Chance(~seed)
    for at in range(game.players):
        level = "strong" if at == seat else "steady"
        bots.append(new_bot("poranduba", level, seed=2 * seed + at, catalogue=catalogue))
        game.hand_to_bot(at)
    while (deciding := game.to_act) is not None:
        started = process_time()
        if deciding == seat and bot == "all-seeing":
            action = seeing_choice(game, catalogue, chance)
        else:
            action = bots[deciding].choose(game.view(deciding), game.legal_actions())
        if deciding == seat:
            times.append(process_time() - started)
        game.apply(action)
    return game.result.winners if game.result else (), times


def measure(box: str, bot: str, games: int, first_seed: int) -> Figure:
    seats = [number % 2 for number in range(games)]
    deals = [(first_seed + number // 2, seat, box, bot) for number, seat in enumerate(seats)]
    with Pool() as pool:
        winners, decisions = zip(*pool.starmap(play, deals, 2 * DEALS_A_BOX), strict=True)
    wins = sum(seat in won for seat, won in zip(seats, winners, strict=True))
    draws, times = winners.count(()), [seconds for game in decisions for seconds in game]
    figure = Figure(f"{bot} beats steady, {box}", wins, games, GOAL if bot == "strong" else 0)
    mean, slow = sum(times) / len(times), sorted(times)[len(times) * 99 // 100]
    print(f"{figure}; {draws} draws")
    print(f"  a decision: {1000 * mean:.1f} ms; 99% within {1000 * slow:.0f} ms", flush=True)
    return figure


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help=f"by default {GAMES}")
    parser.add_argument("--seed", type=int, default=10_000, help="of the first deal")
    parser.add_argument("--box", choices=("starter", "generated"), help="both by default")
    parser.add_argument("--bot", choices=GAMES, help="both by default")
    given = parser.parse_args()
    figures = [
        measure(box, bot, given.games or GAMES[bot], given.seed)
        for bot in ([given.bot] if given.bot else GAMES)
        for box in ([given.box] if given.box else ["starter", "generated"])
    ]
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
