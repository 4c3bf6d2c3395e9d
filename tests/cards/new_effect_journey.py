"""Run by test_new_effect_recipe.py, in a copy of the source to which the recipe added Harvest."""

import re

from django.test import Client

from tests.support.scratch_site import scratch_site

PORTUGUESE = {"Accept-Language": "pt-BR"}


def publish_from_a_card_file(slugs):
    from cards.card_files.reading import read_card_file
    from cards.catalogue import current_catalogue, publish

    rows = [f"{slug};Colheita (opcional, 2)" for slug in slugs]
    catalogue = current_catalogue()
    reading = read_card_file("\n".join(["slug;efeitos", *rows]).encode(), catalogue, catalogue)
    assert reading.errors == []
    publish({**catalogue, **reading.cards}.values(), "Harvest", catalogue.revision)


def search_and_read(browser):
    for query in ("effect:harvest", "efeito:colheita", "efeito:safra", "colheita"):
        found = browser.get("/api/v1/cards/", {"q": query}).json()["results"]
        assert (found[0]["slug"], found[0]["icons"]) == ("feijoada", ["harvest"]), query
    story = browser.get("/cards/feijoada/").text
    assert "You may draw two cards." in story
    assert "#effect-harvest" in story
    story = browser.get("/cards/feijoada/", headers=PORTUGUESE).text
    assert "Você pode comprar duas cartas." in story
    assert "Mais cartas para a sua mão." in story
    assert "Feijoada" in browser.get("/cards/effect/harvest/").text
    assert "More cards for your hand." in browser.get("/rules/poranduba/").text
    assert browser.get("/cards/feijoada/preview.png").status_code == 200


def judge_a_deck(browser, slugs):
    sent = {"cards": dict.fromkeys(slugs[:2], 3)}
    verdict = browser.post("/api/v1/decks/validate/", sent, "application/json", headers=PORTUGUESE)
    assert any("Ícone de Colheita: 6" in each["message"] for each in verdict.json()["problems"])


def play_it(browser):
    page = browser.post("/play/new/poranduba/", {"players": 1, "name0": "Ana"}).url

    def version():
        return browser.get(f"{page}live/").json()["version"]

    def offered():
        return re.findall(r'name="action" value="([^"]+)"', browser.get(page).text)

    def act(action):
        browser.post(f"{page}taps/", {"type": "action", "action": action, "version:int": version()})

    act(next(action for action in offered() if action.startswith("play:")))
    assert set(offered()) == {"accept", "decline"}
    hinted = browser.get(f"{page}?hint={version()}").text
    assert "Use the effect of" in hinted
    assert 'id="play-advice"' in hinted
    act("accept")
    assert "drew 2 cards" in browser.get(page).text


if __name__ == "__main__":
    with scratch_site():
        from cards.bundled import bundled_catalogue

        client = Client(headers={"Accept-Language": "en", "Host": "localhost"})
        publish_from_a_card_file(["feijoada"])
        search_and_read(client)
        # On all 40 cards, so that any deal has one to play.
        forty = [slug for slug, card in bundled_catalogue().items() if not card.challenge]
        publish_from_a_card_file(forty)
        judge_a_deck(client, forty)
        play_it(client)
    print("done")
