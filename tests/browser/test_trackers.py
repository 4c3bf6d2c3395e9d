import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.support.photos import address, one_code, table_photo, upload


def start(visit, game, names, choice=None, **options):
    page = visit(f"/track/{game}/", **options)
    if choice:
        page.get_by_label(choice, exact=True).check()
    for row, name in enumerate(names):
        page.locator("input[name=name]").nth(row).fill(name)
    tap(page, "Start")
    expect(page.locator("#table-board")).to_be_visible()
    return page


def tap(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).click()


def counter(page, path):
    return page.locator(f'[data-counter="{path}"]')


def undo(page, what):
    expect(page.locator("[data-undo]")).to_contain_text(what)
    page.locator("[data-undo]").click()


def ending(page):
    return page.locator("#table-ending")


def flames(page):
    return page.locator(".pinpon-scene__fire > g:visible")


def test_pindua_to_a_tie(visit):
    page = start(visit, "pindua", ["Ana", "Bia"])
    tap(page, "Ana: 4 suns, +2")
    tap(page, "Bia: 5 suns, +4")
    expect(counter(page, "scores.1")).to_have_text("4")
    undo(page, "Bia scored 4 points")
    tap(page, "Bia: 3 suns, +1", times=2)
    page.reload()
    expect(counter(page, "scores.1")).to_have_text("2")
    expect(counter(page, "cards_left")).to_have_text("24")

    page.get_by_text("Referee: is this move allowed?").click()
    expect(page.get_by_role("button", name="Swap 1 and 3")).to_be_disabled()
    flip = page.get_by_role("button", name="Flip 3")
    expect(flip).to_contain_text("Allowed")
    flip.click()
    expect(flip).to_contain_text("Undoes the last move")
    assert_usable(page)

    tap(page, "End the round and see who won")
    expect(ending(page)).to_contain_text("Ana")
    expect(ending(page)).to_contain_text("Bia")


def test_pin_pon_is_lost_and_then_won(visit):
    page = start(visit, "pinpon", ["Lia"])
    expect(flames(page)).to_have_count(1)
    tap(page, "Sound")
    tap(page, "One more flame", times=3)
    page.reload()
    expect(flames(page)).to_have_count(4)
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    tap(page, "One more flame", times=3)
    expect(ending(page)).to_contain_text("The fire spread too far")
    undo(page, "The fire grew")
    expect(flames(page)).to_have_count(6)
    tap(page, "It got there!")
    expect(ending(page)).to_contain_text("Everyone wins")
    assert_usable(page)


def test_pin_pon_with_its_own_die_and_a_mirrored_road(visit):
    page = visit("/track/pinpon/")
    page.get_by_text("Match the die in your box").click()
    for side in range(1, 7):
        page.get_by_label(f"Side {side} of the die").select_option("green")
    tap(page, "Start")
    page.get_by_text("Mirror the road").click()
    tap(page, "green car", times=12)
    expect(page.locator("#pinpon-chance")).to_contain_text("100%")
    page.locator("#pinpon-die").click()
    expect(page.locator("#pinpon-die").get_by_role("img", name="green")).to_be_visible()
    expect(page.locator(".is-choice")).to_have_count(12)
    assert_usable(page)
    for place in (1, 3):
        page.locator(f"#pinpon-car-{place}").click()
    expect(page.get_by_role("img", name="4: the fire engine")).to_be_visible()
    for place in (11, 9, 7, 5):
        page.locator(f"#pinpon-car-{place}").click()
    expect(ending(page)).to_contain_text("Everyone wins")


def test_poranduba_standard_to_three_challenges(visit):
    page = start(visit, "poranduba", ["Ana", "Bia"])
    tap(page, "Ana won a Challenge")
    undo(page, "Ana won a Challenge")
    page.context.set_offline(True)
    tap(page, "End the turn")
    expect(page.locator(".turn-order [aria-current]")).to_have_text("Bia")
    page.context.set_offline(False)
    tap(page, "Bia won a Challenge", times=2)
    page.reload()
    for path, shown in (("turn", "2"), ("won.0", "0"), ("won.1", "2")):
        expect(counter(page, path)).to_have_text(shown)
    tap(page, "Bia won a Challenge")
    expect(ending(page)).to_contain_text("Bia")


@pytest.mark.parametrize(
    ("mode", "names", "wins", "said"),
    [
        ("Solo", ["Ana"], {"Ana": 3}, "by turn 4: 2 points"),
        ("Teams", ["Ana", "Bia", "Caio", "Davi"], {"Ana": 2, "Caio": 3}, "Caio"),
    ],
)
def test_poranduba_in_the_other_modes(visit, mode, names, wins, said):
    page = start(visit, "poranduba", names, mode)
    tap(page, "End the turn", times=3)
    for name, times in wins.items():
        tap(page, f"{name} won a Challenge", times)
    expect(ending(page)).to_contain_text(said)


def test_a_field_is_filled_by_photo_search_and_scan_and_beats_its_challenge(visit):
    page = start(visit, "poranduba", ["Ana", "Bia"])
    page.get_by_text("Fields: can I beat it?").click()
    field = page.locator("#field-0")
    photo = table_photo([address("boitata"), address("caipora")], size=(1200, 600))
    field.locator("[data-field-photo]").set_input_files(upload(photo))
    expect(field.locator(".field-card")).to_have_count(2)

    field.get_by_label("Add a card for Ana").fill("serpente ador")
    page.get_by_role("option", name="Serpente Adormecida").click()
    prospect = field.locator(".prospect")
    prospect.get_by_text("Correct or remove this Challenge").click()
    prospect.get_by_label("Health", exact=True).fill("90")
    prospect.get_by_role("button", name="Correct").click()
    expect(prospect).to_contain_text("HP short")

    boitata = field.locator(".field-card", has_text="Boitatá")
    boitata.locator("summary").click()
    boitata.get_by_role("spinbutton", name="Health").fill("90")
    boitata.get_by_role("button", name="Correct").click()
    expect(prospect).to_contain_text("Cheapest to send to the Beleléu: Boitatá.")
    assert_usable(page)
    tap(page, "Won with these cards")
    expect(field.locator(".field-card b")).to_have_text(["Caipora"])
    expect(counter(page, "won.0")).to_have_text("1")

    page.locator("#field-1").get_by_role("button", name="Scan a card").click()
    page.locator("#poranduba-scanner input").last.set_input_files(
        upload(one_code(address("uirapuru")))
    )
    expect(page.locator("#field-1 .field-card b")).to_have_text(["Uirapuru"])


def test_a_field_is_filled_without_javascript(visit):
    page = start(visit, "poranduba", ["Ana", "Bia"], java_script_enabled=False)
    page.get_by_text("Fields: can I beat it?").click()
    page.get_by_label("Add a card for Bia").fill("boitata")
    page.get_by_label("Add a card for Bia").press("Enter")
    tap(page, "Boitatá")
    expect(page.locator("#field-1 .field-card b")).to_have_text(["Boitatá"])
