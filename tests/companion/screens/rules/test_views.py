import re

import pytest
from django.urls import reverse

from cards.definitions import Effect
from decks import rules

RULINGS = {"poranduba": range(1, 21), "pindua": range(21, 26), "pinpon": range(26, 29)}
PAGES = ["index", *RULINGS]


def page(client, name, language="en"):
    response = client.get(reverse(f"rules:{name}"), headers={"Accept-Language": language})
    assert response.status_code == 200
    return response.content.decode()


@pytest.mark.parametrize("game", RULINGS)
@pytest.mark.parametrize(("language", "mark"), [("en", "Our ruling"), ("pt-br", "Nossa decisão")])
def test_every_ruling_stands_on_its_games_page_marked_as_ours(client, game, language, mark):
    found = re.findall(rf'id="ruling-(\d+)">\s*<a[^>]*>{mark} \1<', page(client, game, language))
    assert [int(number) for number in found] == list(RULINGS[game])


def test_the_index_leads_to_all_twelve_effects(client):
    linked = re.findall(r'href="/rules/poranduba/#effect-([\w-]+)"', page(client, "index"))
    assert linked == [effect.value for effect in Effect]
    assert len(linked) == 12


def test_every_link_within_the_rules_finds_its_anchor(client):
    pages = {reverse(f"rules:{name}"): page(client, name) for name in PAGES}
    for here, html in pages.items():
        links = re.findall(r'<a [^>]*href="(/rules/[^"#]*|)#([^"]+)"', html)
        assert len(links) > 5
        for path, anchor in links:
            assert pages[path or here].count(f'id="{anchor}"') == 1, (here, anchor)


def test_the_deck_limits_shown_are_those_that_the_builder_checks(client):
    shown = re.findall(r"<td>(exactly|at most|at least) <b>(\d+)</b>", page(client, "poranduba"))
    assert [(bound, int(number)) for bound, number in shown] == [
        ("exactly", rules.DECK_SIZE),
        ("at most", rules.MAX_COPIES),
        ("at least", rules.MIN_NORMAL),
        ("at most", rules.MAX_WITH_ICON),
        ("at most", rules.MAX_MASTERS_PER_ELEMENT),
        ("exactly", rules.CHALLENGE_DECK_SIZE),
        ("at least", rules.MIN_OF_KIND),
    ]


def test_each_category_and_kind_has_an_example_that_leads_to_its_story(client):
    addresses = re.findall(r'class="rules-card" href="([^"]+)"', page(client, "poranduba"))
    assert len(set(addresses)) == 3 + 4
    assert addresses[0] == reverse("cards:story", args=["mestre-cascudo"])
