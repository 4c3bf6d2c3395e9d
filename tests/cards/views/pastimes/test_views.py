from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils.html import escape

from cards.bundled import bundled_catalogue
from cards.catalogue import current_catalogue, publish
from cards.stories.fortunes import fortune_line
from cards.views.pastimes.deals import Deal

PASTIMES = ["memory", "fortune", "prompt"]
DEAL = Deal("00c0ffee")


def dealt(client, pastime, **query):
    return client.get(reverse(f"pastimes:{pastime}"), {"deal": DEAL.code, **query})


def test_the_index_leads_to_each_pastime(client):
    html = client.get(reverse("pastimes:index")).text
    assert all(f'href="/pastimes/{pastime}/"' in html for pastime in PASTIMES)


@pytest.mark.parametrize("pastime", PASTIMES)
def test_each_visit_gets_a_deal_with_an_address_of_its_own(client, pastime):
    first, second = (client.get(f"/pastimes/{pastime}/").url for _ in range(2))
    assert first != second
    assert f'{escape(first)}" readonly' in client.get(first).text


@pytest.mark.parametrize(("pastime", "count"), [("memory", 6), ("fortune", 3), ("prompt", 3)])
def test_every_card_dealt_leads_to_its_story(client, pastime, count):
    html = dealt(client, pastime).text
    for card in DEAL.cards(bundled_catalogue(), count):
        assert f'href="{reverse("cards:story", args=[card.slug])}"' in html


@pytest.mark.parametrize("pairs", [6, 8, 12])
def test_the_memory_game_lays_the_pairs_asked_for(client, pairs):
    response = client.get("/pastimes/memory/", {"pairs": pairs}, follow=True)
    assert response.text.count('class="flip" data-slug') == 2 * pairs


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_the_fortune_is_told_in_the_readers_language(client, language):
    address = f"/pastimes/fortune/?deal={DEAL.code}"
    html = client.get(address, headers={"Accept-Language": language}).text
    for card in DEAL.cards(bundled_catalogue(), 3):
        assert escape(fortune_line(card.slug, language)) in html


def test_a_cards_name_stays_text_in_a_story_prompt(client):
    catalogue = current_catalogue()
    renamed = replace(DEAL.cards(catalogue, 1)[0], name="<i>{second}</i>")
    publish({**catalogue, renamed.slug: renamed}.values(), "Rename", catalogue.revision)
    assert "<strong>&lt;i&gt;{second}&lt;/i&gt;</strong>" in dealt(client, "prompt").text


@pytest.mark.parametrize("pastime", PASTIMES)
@pytest.mark.parametrize("code", ["", "00c0ffe", "00c0ffee\n", "\0" * 8, "f" * 5000])
def test_a_damaged_link_is_refused_with_the_reason(client, pastime, code):
    response = dealt(client, pastime, deal=code)
    assert response.status_code == 400
    assert "Check that it was copied whole" in response.text


@pytest.mark.parametrize("pairs", ["", "7", "-6", "six", "9" * 5000])
def test_another_number_of_pairs_is_refused_with_the_choices(client, pairs):
    response = dealt(client, "memory", pairs=pairs)
    assert response.status_code == 400
    assert "6, 8, 12" in response.text
