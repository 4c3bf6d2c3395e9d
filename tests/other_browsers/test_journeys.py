"""The three main jobs and a played game, each with Back among its steps."""

from cards.qr import qr_image
from companion.games import new_bot
from tests.browser.playing import NO_WAITING, start_game
from tests.support.photos import address, saved


def test_a_script_error_is_noticed(phone):
    phone.run("dispatchEvent(new ErrorEvent('error', {message: 'Oops'}))")
    assert phone.take_errors() == ["Oops ()"]


def test_looking_up_a_card_by_name_and_by_its_code(phone):
    phone.tap(".site-nav a[href='/cards/']")
    phone.arrive_at("/cards/")
    phone.see("#q").send_keys("saci")
    phone.wait_for("location.search === '?q=saci'")
    phone.run("document.activeElement.blur()")
    phone.tap("main a[href='/cards/saci-perere/']")
    phone.see("h1", "Saci Pererê")
    assert phone.see(".card-face__frame").size["height"] > 100
    phone.back("/cards/")
    phone.wait_for("document.getElementById('q').value === 'saci'")

    phone.open("/scan/")
    code = saved(qr_image(address("caipora"), 6), "PNG").read()
    phone.choose_file("[data-take] input", "code.png", "image/png", code)
    phone.see("h1", "Caipora")


def test_importing_and_changing_a_deck(phone):
    phone.open("/decks/import/")
    phone.choose_file("[name=file]", "deck.txt", "text/plain", b"2 Boitata")
    phone.tap("button", "Save the deck")
    phone.tap("main a[href$='/build/']")
    phone.arrive_at("/build/")
    deck_id = phone.driver.current_url.split("/")[4]
    phone.see("input[name=name]").send_keys("Brasa")
    phone.tap("#card-boitata [data-change='1']")
    phone.see("#card-boitata [data-copies]", "3")
    phone.wait_for("document.querySelector('[data-saving]').textContent.includes('All saved')")
    phone.tap("a", "Done")
    phone.see("h1", "Brasa")
    phone.back("/build/")
    phone.wait_for("document.querySelector('input[name=name]').value === 'Brasa'")
    stored = phone.fetch_json(f"/api/v1/decks/{deck_id}/")
    assert (stored["name"], stored["cards"]) == ("Brasa", {"boitata": 3})


def test_keeping_score(phone):
    phone.open("/track/pindua/")
    phone.see("input[name=name]").send_keys("Ana")
    phone.tap("main button.button--primary", "Start")
    phone.wait_for("location.pathname.startsWith('/tables/')")
    table = phone.driver.current_url.split("/")[4]
    phone.tap("[aria-label^='Ana: 4 suns']")
    phone.see(".pindua-player--leading", "Ana")
    phone.tap(".site-nav a[href='/cards/'], a.brand")
    phone.wait_for("!location.pathname.startsWith('/tables/')")
    phone.back(f"/{table}/")
    phone.tap("[aria-label^='Ana: 5 suns']")
    phone.until(
        lambda: phone.fetch_json(f"/api/v1/tables/{table}/")["state"]["scores"] == [6, 0], "saved"
    )


def test_playing_a_game_to_its_end(phone, site):
    game = start_game(site, "pindua", ["Ana", *[{"bot": "steady"}] * 5])
    phone.run(NO_WAITING)
    phone.open(game.seat_path(0))
    phone.tap("[data-take-seat]")
    phone.arrive_at(game.path)
    phone.run("location.assign('/rules/pindua/')")
    phone.arrive_at("/rules/pindua/")
    phone.back(game.path)
    while True:
        phone.until(lambda: game.look(0).get("actions") or game.look()["state"]["finished"], "turn")
        seen = game.look(0)
        phone.wait_for(
            f"document.querySelector('[data-ready][data-version=\"{seen['version']}\"]')"
        )
        if seen["state"]["finished"]:
            break
        verb, *places = (
            new_bot("pindua", "steady").choose(seen["state"], seen["actions"]).split(":")
        )
        for place in places * (2 if verb == "flip" else 1):
            phone.tap(f"#pindua-sun-{place}")
        if verb == "flip-all":
            phone.tap("#pindua-flip-all")
        phone.until(lambda: game.look()["version"] > seen["version"], "the move")  # noqa: B023
    phone.see("[data-ending]", "Ana")


def test_a_poranduba_table_shows_its_cards(phone, site):
    game = start_game(site, "poranduba", ["Ana"], mode="solo")
    phone.open(game.seat_path(0))
    phone.tap("[data-take-seat]")
    phone.wait_for("document.querySelector('[data-play][data-ready][data-can-act]')")
    assert phone.see("[data-play] .piece__face").size["height"] > 40
