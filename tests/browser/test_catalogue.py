import re

from playwright.sync_api import expect

from cards.stories import bundled_story
from tests.browser.checks import assert_usable

FAKE_VOICE = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance);
"""


def test_typing_and_tapping_filter_the_cards_and_the_address_keeps_up(visit):
    page = visit("/cards/", locale="pt-BR")
    page.get_by_role("combobox", name="Buscar cartas").fill("nome:SACI")
    expect(page.locator("#tally")).to_have_text("2 cartas + 1 de fora da caixa")
    page.get_by_role("checkbox", name="Vento").check()
    page.get_by_role("radio", name="Tabela").check()
    expect(page).to_have_url(re.compile(r"/cards/\?q=nome%3ASACI&element=wind&view=table$"))
    page.get_by_text("Mais filtros").click()
    assert_usable(page)

    page.get_by_role("link", name="Saci Pererê").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Saci Pererê")
    page.go_back()
    expect(page.locator("#tally")).to_have_text("1 carta")
    expect(page.get_by_role("checkbox", name="Vento")).to_be_checked()

    page.get_by_role("combobox", name="Buscar cartas").fill("força>muita")
    expect(page.get_by_role("alert").locator("mark")).to_have_text("muita")


def test_a_suggestion_is_chosen_by_keyboard_or_by_touch(visit):
    page = visit("/cards/")
    box = page.get_by_role("combobox", name="Search the cards")
    options = page.get_by_role("listbox").get_by_role("option")
    page.keyboard.press("/")
    page.keyboard.type("lobizomem")
    expect(options).to_have_text(
        [re.compile("Porco"), re.compile("Touro"), re.compile("Cachorrão")]
    )
    page.keyboard.press("Escape")
    expect(box).to_have_attribute("aria-expanded", "false")
    expect(box).to_have_value("lobizomem")

    page.keyboard.press("ArrowDown")
    expect(options).to_have_count(3)
    page.keyboard.press("ArrowUp")
    expect(box).to_have_attribute("aria-activedescendant", options.last.get_attribute("id"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/cards/lobisomem-cachorrao/$"))

    page.goto("/cards/")
    box.fill("boitat")
    # As WebKit does when Back restores the page.
    box.evaluate("(box) => { dispatchEvent(new Event('pagehide')); box.form.reset(); }")
    expect(box).to_have_value("boitat")
    options.first.tap()
    expect(page).to_have_url(re.compile("/cards/boitata/$"))


def test_the_catalogue_works_without_javascript(visit):
    page = visit("/cards/", java_script_enabled=False)
    page.get_by_role("searchbox").fill("is:master")
    page.get_by_role("checkbox", name="Earth").check()
    page.get_by_role("button", name="Find cards").click()
    expect(page.locator(".card-grid a")).to_have_text([re.compile("Mestre Cascudo")])


def test_a_story_is_read_aloud_whole_and_in_its_language(visit):
    page = visit("/c/boitata")
    page.evaluate(f"() => {{ {FAKE_VOICE} }}")
    button = page.get_by_role("button", name="Read aloud")
    button.click()
    name, *sentences = page.evaluate("spoken.map(({ text, lang }) => [text, lang])")
    assert name == ["Boitatá", "pt-BR"]
    assert {language for _, language in sentences} == {"en"}
    assert "".join(text for text, _ in sentences) == "".join(
        bundled_story("boitata").paragraphs["en"]
    )
    expect(button).to_have_attribute("aria-pressed", "true")
    page.evaluate("spoken.at(-1).dispatchEvent(new Event('end'))")
    expect(button).to_have_attribute("aria-pressed", "false")


def test_a_first_story_weighs_under_200_kb_and_the_next_under_25(visit):
    page = visit("/robots.txt", locale="pt-BR")
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    sizes = []
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))

    def weigh(slug):
        sizes.clear()
        page.goto(f"/cards/{slug}/")
        page.evaluate("() => { for (const image of document.images) image.loading = 'eager'; }")
        page.evaluate("() => Promise.all([...document.images].map((image) => image.decode()))")
        page.wait_for_load_state("networkidle")
        return sum(sizes)

    assert 50_000 < weigh("boitata") <= 200_000
    assert 5_000 < weigh("lobisomem-touro") <= 25_000
