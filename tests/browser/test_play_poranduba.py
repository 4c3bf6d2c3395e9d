"""Poranduba played to its end through the table itself, never through the hint's shortcut."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from companion.games import new_bot, new_game
from companion.games.poranduba.modes import MODES
from tests.browser.checks import assert_usable
from tests.browser.playing import (
    READY,
    settled,
    sit,
    start_seeded_games,
    without_pictures,
    without_waiting,
)

NAMES = ("Ana", "Bia", "Caio", "Davi")
SEEDS_TRIED = 30
MOST_TABS = 60


class Script(NamedTuple):
    seed: int
    moves: list
    winners: tuple

    @property
    def verbs(self):
        return {action.partition(":")[0] for _, action in self.moves}


def steady_game(mode, seed):
    game = new_game("poranduba", mode=mode, seed=seed)
    bot, moves = new_bot("poranduba", "steady", seed=seed), []
    while game.to_act is not None:
        actions = game.legal_actions()
        first_pass = "draw" in actions and len(actions) > 1 and game.turn == 2
        action = actions[1] if first_pass else bot.choose(game.view(game.to_act), actions)
        moves.append((game.to_act, action))
        game.apply(action)
    return Script(seed, moves, game.result.winners)


def short_game(mode):
    """Found afresh, so that correcting a card's values breaks no journey."""
    scripts = (steady_game(mode, seed) for seed in range(SEEDS_TRIED))
    fitting = (s for s in scripts if s.winners and "pick" in s.verbs and spends_cards(s))
    return min(fitting, key=lambda script: len(script.moves))


def spends_cards(script):
    return any(action.startswith("attempt:") for _, action in script.moves)


@pytest.fixture
def deal(site):
    def table_and_script(mode):
        script = short_game(mode)
        players = NAMES[: MODES[mode].players]
        order = {"kind": "play", "game": "poranduba", "players": players, "options": {"mode": mode}}
        return start_seeded_games(site, [(script.seed, order)])[0], script

    return table_and_script


def tap(page, selector):
    page.click(selector)


def press_by_keyboard(page, selector):
    whereabouts = """element => element === document.activeElement ? "Enter"
        : element.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
    for _ in range(MOST_TABS):
        key = page.eval_on_selector(selector, whereabouts)
        page.keyboard.press(key)
        if key == "Enter":
            return
    pytest.fail(f"The keyboard does not reach {selector}.")


def wait_for_version(page, version):
    page.wait_for_selector(f"{READY}[data-version='{version}']", state="attached")


def make_move(page, action, press):
    verb, _, numbers = action.partition(":")
    button = f"button[value='{action}']"
    if verb == "play":
        press(page, f"#hand-{numbers}")
        press(page, f"#reader {button}")
        return
    if answer := page.query_selector(f"[data-answer]:has({button})"):
        open_picker(page, verb, press)
        wanted = set(answer.get_attribute("data-answer").split(",")) - {""}
        for card in sorted(chosen_cards(page) - wanted) + sorted(wanted - chosen_cards(page)):
            press(page, f".piece--pickable[data-piece='{card}']")
    press(page, button)


def open_picker(page, verb, press):
    if page.query_selector(f"#open-{verb}-instead"):
        press(page, f"#open-{verb.replace('all-or-nothing', 'attempt')}")
        press(page, f"#open-{verb}-instead")
    elif page.query_selector(f"#open-{verb}"):
        press(page, f"#open-{verb}")


def chosen_cards(page):
    ids = "pieces => pieces.map(piece => piece.dataset.piece)"
    return set(page.eval_on_selector_all(".piece[aria-pressed=true]", ids))


def light_screen(page, *, lit):
    """A dark phone still gets every move and updates its page. It only draws nothing."""
    page.evaluate("lit => { document.body.style.display = lit ? '' : 'none'; }", lit)


def play_moves(pages, moves, press=tap):
    lit = set(range(len(pages)))
    for version, (seat, action) in enumerate(moves):
        for other in lit ^ {seat}:
            light_screen(pages[other], lit=other == seat)
        lit = {seat}
        wait_for_version(pages[seat], version)
        make_move(pages[seat], action, press)
    for page in pages:
        wait_for_version(page, len(moves))
        light_screen(page, lit=True)


def assert_ended(pages, script):
    for seat, page in enumerate(pages):
        ending = page.inner_text("[data-ending] h2")
        assert ("You win!" in ending) == (seat in script.winners)


@pytest.mark.soak
def test_solo_is_won_by_keyboard_alone(visit, deal):
    game, script = deal("solo")
    page = without_pictures(without_waiting(visit(game.seat_path(0), desktop=True)))
    press_by_keyboard(page, "[data-take-seat]")
    play_moves([page], script.moves, press_by_keyboard)
    assert_ended([page], script)
    expect(page.locator("[data-ending]")).to_contain_text("Finished on turn")
    expect(page.locator("[data-ending]")).to_be_focused()


@pytest.mark.long
def test_standard_on_two_phones(visit, deal):
    game, script = deal("standard")
    pages = [sit(visit, game.seat_path(seat), pictures=False) for seat in range(2)]
    first = pages[script.moves[0][0]]
    for part in ("#goal", "#hand", "#do-end"):
        expect(first.locator(part)).to_be_in_viewport(ratio=1)
    assert_usable(first)
    first.set_viewport_size({"width": 360, "height": 640})
    first.click("[data-hint]")
    expect(first.locator("#play-advice")).to_be_in_viewport(ratio=1)
    field, dock = (first.locator(part).bounding_box() for part in (".seat--near .slots", "#dock"))
    assert field["y"] + field["height"] <= dock["y"]
    expect(first.locator("#do-end")).to_be_in_viewport(ratio=1)
    play_moves(pages, script.moves)
    assert_ended(pages, script)

    winner = pages[script.winners[0]]
    winner.click("#near-side .pile--won")
    expect(winner.locator("dialog[open] .piece")).to_have_count(3)


@pytest.mark.soak
def test_teams_on_four_phones(visit, deal):
    game, script = deal("teams")
    pages = [sit(visit, game.seat_path(seat), pictures=False) for seat in range(4)]
    slugs = "pieces => pieces.map(piece => piece.dataset.slug)"
    partners_hand = pages[2].eval_on_selector_all("#hand .piece", slugs)
    assert pages[0].eval_on_selector_all(".seat__hand .piece", slugs) == partners_hand != []
    assert "pass" in script.verbs
    play_moves(pages, script.moves)
    assert_ended(pages, script)


def test_cards_are_read_and_an_attempt_is_weighed_without_making_a_move(visit, deal):
    game, script = deal("solo")
    page = sit(visit, game.seat_path(0))
    page.click("#hand .piece")
    page.click("#reader [data-turn='1']")
    second = page.locator("#hand .piece__name").nth(1).text_content()
    expect(page.locator("#reader h2")).to_have_text(second)
    page.click("#reader summary")
    expect(page.locator("#reader .prose p").nth(1)).to_be_visible()
    assert_usable(page)
    page.keyboard.press("Escape")

    before = next(at for at, (_, move) in enumerate(script.moves) if move.startswith("attempt:"))
    play_moves([page], script.moves[:before])
    page.click("#open-attempt")
    expect(page.locator(".picker__answer--shown [name=action]")).to_be_enabled()
    expect(page.locator(".piece--at-risk").first).to_be_visible()
    assert_usable(page)
    page.click(".piece[aria-pressed=true]")
    expect(page.locator(".picker--open .picker__answer--shown")).to_contain_text("do not meet")
    page.click(".picker--open [data-cancel]")
    expect(page.locator("#open-attempt")).to_be_focused()
    settled(page)
    assert (chosen_cards(page), game.look()["version"]) == (set(), before)
