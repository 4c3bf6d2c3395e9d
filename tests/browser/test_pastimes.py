from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def slugs_on(page):
    return page.locator(".memory-board button").evaluate_all("all => all.map(c => c.dataset.slug)")


def test_the_memory_game_is_won_by_keyboard_and_survives_reading_a_story(visit):
    page = visit("/pastimes/", locale="en", reduced_motion="reduce")
    page.get_by_role("link", name="Memory game").click()
    cards, news = page.locator(".memory-board button"), page.locator("#memory-news")
    expect(cards.first).to_have_accessible_name("Card 1, face down")
    slugs = slugs_on(page)
    pairs = [[i for i, s in enumerate(slugs) if s == slug] for slug in dict.fromkeys(slugs)]

    def turn(*places):
        cards.first.focus()
        here = 0
        for place in places:
            for _ in range(abs(place - here)):
                page.keyboard.press("ArrowRight" if place > here else "ArrowLeft")
            page.keyboard.press("Enter")
            here = place

    turn(0, 0, pairs[1][0])  # turning a card twice does not pair it with itself
    expect(news).to_contain_text("No match")
    turn(*pairs[2])
    expect(news).to_contain_text("A pair")
    expect(cards.first).to_have_accessible_name("Card 1, face down")

    page.locator("#memory-stories").get_by_role("link").click()
    page.wait_for_url(f"**/{slugs[pairs[2][0]]}/")
    page.go_back()
    expect(page.locator("#memory-pairs")).to_have_text("1")

    for pair in pairs:
        turn(*pair)
    expect(news).to_have_text("You found every pair in 7 tries!")
    expect(page.locator("#memory-stories").get_by_role("link")).to_have_count(6)
    assert_usable(page)

    friend = visit(page.url)
    expect(friend.locator("[data-state=down]")).to_have_count(12)
    assert slugs_on(friend) == slugs


def test_a_fortune_is_read_out_and_reaches_a_friend_without_javascript(visit):
    page = visit("/pastimes/fortune/", locale="pt-BR")
    lines = page.locator(".fortune__line")
    expect(lines.first).to_be_hidden()
    for place in range(3):
        page.locator(".fortune summary").nth(place).press("Enter")
        expect(page.locator("#announcer")).to_have_text(lines.nth(place).text_content())
    assert_usable(page)

    friend = visit(page.url, locale="pt-BR", java_script_enabled=False)
    friend.locator(".fortune summary").first.click()
    expect(friend.locator(".fortune__line").first).to_have_text(lines.first.text_content())
    name = friend.locator(".fortune__line strong").first.inner_text()
    friend.get_by_role("link", name="Ler a história").click()
    expect(friend.get_by_role("heading", level=1)).to_contain_text(name)
