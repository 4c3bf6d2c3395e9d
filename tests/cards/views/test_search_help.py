import re
from html import unescape
from pathlib import Path

import pytest

from cards.bundled import bundled_catalogue
from cards.lookup import find_cards
from cards.names import fold
from cards.rules_text import rules_text
from cards.stories import bundled_story
from cards.views.search_help import TOPICS

EXAMPLES = [example for _, examples in TOPICS for example in examples]


def story_words(card):
    story = bundled_story(card.slug)
    texts = (f"{story.summary[code]} {story.text_in(code)}" for code in story.summary)
    return fold(" ".join(texts)).split()


def mentions(card, word):
    return any(known.startswith(word) for known in story_words(card))


# What each example promises, worked out without the search.
PROMISES = {
    "saci": lambda c: "Saci" in c.name or mentions(c, "saci"),
    "boitatta": lambda c: c.slug == "boitata" or mentions(c, "boitata"),
    '"sem cabeça"': lambda c: (
        c.slug == "mula-sem-cabeca" or "sem cabeca" in " ".join(story_words(c))
    ),
    "boto -name:tucuxi": lambda c: c.slug != "boto-tucuxi" and mentions(c, "boto"),
    "element:fire": lambda c: c.element == "fire",
    "element:water,wind": lambda c: c.element in ("water", "wind"),
    "category:lore": lambda c: c.category == "lore",
    "kind:toil": lambda c: c.challenge_kind == "toil",
    "is:master": lambda c: c.master,
    "is:confirmed": lambda c: not c.provisional,
    "effect:swap": lambda c: "swap" in c.icons,
    "is:normal": lambda c: c.is_normal,
    "is:quick": lambda c: c.is_quick,
    "is:optional": lambda c: "optional=True" in repr(c),
    "needs:water": lambda c: c.challenge and "water" in c.challenge.elements,
    "text:opponent": lambda c: "opponent" in rules_text(c, "en"),
    "str>=4": lambda c: c.stays_on_field and c.strength >= 4,
    "hp>str": lambda c: c.stays_on_field and c.health > c.strength,
    "target<9": lambda c: c.challenge and (c.challenge.target or 9) < 9,
    "effects=2": lambda c: len(c.icons) == 2,
    "name:boi": lambda c: "Boi" in c.name,
    "story:saci": lambda c: mentions(c, "saci"),
    "region:northeast": lambda c: "northeast" in bundled_story(c.slug).region_slugs,
    "artist:vazzios": lambda c: c.slug == "lobisomem-porco",
    "element:fire str>=3 -effect:swap": (
        lambda c: c.element == "fire" and c.strength >= 3 and "swap" not in c.icons
    ),
    "is:master or is:quick": lambda c: c.master or c.is_quick,
    "category:wonder (element:fire or element:night)": (
        lambda c: c.category == "wonder" and c.element in ("fire", "night")
    ),
}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.english)
def test_an_example_finds_what_it_promises_in_both_tongues(example, db):
    promised = set(filter(PROMISES[example.english], bundled_catalogue().values()))
    assert promised
    assert set(find_cards(example.english)) == set(find_cards(example.portuguese)) == promised


def test_names_come_before_mentions(db):
    assert {card.slug for card in find_cards("saci")[:2]} == {"saci-perere", "saci-urbano"}


@pytest.mark.parametrize(("language", "tongue"), [("en", "english"), ("pt-br", "portuguese")])
def test_the_page_shows_the_examples_in_the_readers_tongue(client, language, tongue):
    page = client.get("/cards/search/help/", headers={"Accept-Language": language}).text
    shown = [unescape(query) for query in re.findall(r"<code>(.*?)</code>", page)]
    assert shown == [getattr(example, tongue) for example in EXAMPLES]


def test_the_manuals_examples_run_and_agree_in_both_tongues(db):
    manual = (Path(__file__).parents[3] / "docs" / "cards.md").read_text(encoding="utf-8")
    table = manual.partition("| English | Português | Finds |")[2].partition("\n\n")[0]
    rows = [row.split("|")[1:3] for row in table.splitlines() if "`" in row]
    assert rows
    for english, portuguese in rows:
        queries = (re.findall("`(.*?)`", cell) for cell in (english, portuguese))
        for one, other in zip(*queries, strict=True):
            assert find_cards(one) == find_cards(other) != []
