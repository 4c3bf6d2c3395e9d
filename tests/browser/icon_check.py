"""Steps shared by the journeys that check a deck's icons."""

from decks.formats import deck_code
from decks.ready_made import bundled_decks

FIRE = bundled_decks()["fogo-no-mato"]["cards"]
# Three Parteira make too many Search icons, but only by our guesses.
GUESSED_WRONG = {slug: n for slug, n in FIRE.items() if slug != "capoeirista"} | {"parteira": 3}


def keep_deck(page, cards):
    page.goto(f"/decks/code/{deck_code.encode(cards)}/")
    page.get_by_role("button", name="Keep it in my decks").click()
    page.locator(".deck-hero").wait_for()
    return page


def api(page, path):
    return page.evaluate("path => fetch(`/api/v1/${path}`).then(r => r.json())", path)


def asked(page):
    page.locator("[data-two]:not([aria-disabled])").wait_for(state="attached")
    current = page.locator("[data-current]")
    return current.get_attribute("data-current") if current.is_visible() else None


def answer(page, *icons):
    if len(icons) == 2:
        page.get_by_role("button", name="Two icons").tap()
    for icon in icons or [""]:
        page.locator(f"[data-answers] [data-icon='{icon}']").tap()
