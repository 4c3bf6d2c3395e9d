"""Holds the phone's look-up modules to Python, on generated texts."""

import random
import re
from pathlib import Path
from urllib.parse import quote, urlencode

from django.conf import settings
from django.http import QueryDict

from cards.api.scan import ScannedCodeSerializer
from cards.bundled import bundled_catalogue
from cards.catalogue.filters import CardFilterSet, choices_of, filter_known_cards
from cards.lookup import index_of_known_cards
from cards.names import fold, stem
from cards.outside_box import known_cards
from cards.scanning.results import recognise, tie
from cards.search.syntax import AllOf, Words, parse
from decks.formats import deck_code
from tests.support.node import call_in_node
from tests.support.own_cards import enter_values

BOX = bundled_catalogue()
CARDS = list(known_cards(BOX).values())
NAMES = [name for card in CARDS for name in (card.name, *card.other_spellings)]
ADAPTER = Path(__file__).with_name("phone_lookup.mjs")
ODD = "aeiosszcrhyk -'’´_.ãçÉßﬁ７²İıΣς\u200b\u0301😀"


def phone_data(client):
    return client.get("/cards/data.json").json()


def mistyped(chance, text):
    letters = list(text[: chance.choice([2, 4, 6, 9, 99, 99])])
    for _ in range(chance.choice([0, 0, 1, 1, 2, 3])):
        at = chance.randrange(len(letters) + 1)
        swapped = letters[at : at + 2][::-1]
        letters[at : at + 2] = chance.choice([swapped, swapped[:1], [chance.choice(ODD), *swapped]])
    return "".join(letters)


def typed_names(count):
    chance = random.Random(1)
    words = " ".join(NAMES).split()
    texts = [*NAMES, "", " - ", "sacis", "peões", "constructor", "a " * 40, "😀" * 40 + "saci"]
    while len(texts) < count:
        some_words = " ".join(chance.sample(words, chance.choice([1, 1, 2])))
        texts.append(mistyped(chance, chance.choice([*chance.sample(NAMES, 1), some_words + "s"])))
    return texts


def scanned_texts(count):
    chance = random.Random(2)
    pick = chance.choice
    paths = [card.official_path for card in CARDS]
    publisher = "cartasdecultura.com.br"
    hosts = [publisher] * 4 + [f"www.{publisher}", f"{publisher.upper()}.", f"{publisher}:81"]
    hosts += [f"{publisher}.evil.test", f"{publisher}@evil.test", f"evil.test@{publisher}"]
    hosts += [f"evil.test\\@{publisher}", "192.168.0.7:8000", "[::1]:8000", "[x", "", "s.test"]
    schemes = ["https://"] * 4 + ["http://", "HTTP://", "", "//", "ftp://", "https:", "javascript:"]
    ends = ["", "", "/", "//", "#top", " \n", "?utm_source=qr", "&fbclid=1", "?b=2&a=%C3+1", "?x="]
    texts = ["", "boitata", "constructor", "LOTE 7", " LOTE 7 ", "WIFI:S:casa;;", "/c/boitata"]
    while len(texts) < count:
        slug, name = pick(CARDS).slug, pick(NAMES)
        path = pick(
            [
                f"c/{slug}",
                f"CARDS/{slug.upper()}",
                f"c/{mistyped(chance, slug)}",
                pick(paths),
                f"index.php{pick(paths)}",
                f"?P={chance.randrange(5550, 5580)}/",
                f"cartas/{quote(name)}",
                mistyped(chance, name),
                pick(["x7", "x7?a=1", "constructor", "a%ff%2Fb", "a\tb", "cuca", "é" * 201]),
            ]
        )
        texts.append(f"{pick(schemes)}{pick(hosts)}/{path}{pick(ends)}")
    return texts


def test_words_fold_and_stem_alike():
    texts = typed_names(1500)
    folded = call_in_node("catalogue/names.js", "fold", ([text] for text in texts))
    assert folded == [fold(text) for text in texts]
    words = sorted(set(" ".join(folded).split()))
    assert call_in_node("catalogue/names.js", "stem", ([w] for w in words)) == [*map(stem, words)]


def test_a_typed_name_finds_the_same_cards_in_the_same_order(client):
    texts, index = typed_names(2000), index_of_known_cards(BOX)
    found = call_in_node(ADAPTER, "suggest", ([t] for t in texts), shared=[phone_data(client)])
    assert dict(zip(texts, found, strict=True)) == {
        text: [card.slug for card in index.suggest(text)] for text in texts
    }
    assert 0.5 < sum(map(bool, found)) / len(found) < 0.95


def test_filters_and_orders_give_the_same_cards(client):
    chance = random.Random(3)
    options = [(n, value) for n in CardFilterSet.base_filters for value, _ in choices_of(n)]
    orders = [option for option in options if option[0] == "order"]
    filters = [option for option in options if option[0] != "order"]
    searches = [urlencode([option]) for option in options] + [
        urlencode([*chance.sample(filters[:30], chance.randint(1, 3)), chance.choice(orders)])
        for _ in range(300)
    ]
    found = call_in_node(ADAPTER, "search", ([s] for s in searches), shared=[phone_data(client)])
    assert found == [
        [match.card.slug for match in filter_known_cards(QueryDict(search), BOX)]
        for search in searches
    ]


def test_the_phone_answers_only_what_is_plain_words_to_the_server():
    chance = random.Random(4)
    bits = ["saci", "fogo", " ", " ", "-", ":", ">", "≥", "=", "(", ")", '"', "“", "or", "OU", "e"]
    queries = [
        *NAMES,
        *("".join(chance.choices(bits, k=chance.randint(1, 5))) for _ in range(2000)),
    ]
    answers = call_in_node("catalogue/local-search.js", "needsServer", ([q] for q in queries))
    assert not any(answers[: len(NAMES)])
    for query, needs_server in zip(queries, answers, strict=True):
        if not needs_server:
            tree = parse(query)
            parts = tree.parts if isinstance(tree, AllOf) else [tree]
            assert all(isinstance(part, Words) and not part.exact for part in parts), query


def test_a_scanned_text_leads_to_the_same_place(client):
    for text, slug in {"s.test/x7?a=1": "carranca", "LOTE 7": "tacaca"}.items():
        tie(text, BOX[slug])
    tie("https://cartasdecultura.com.br/boitata", BOX["uirapuru"])
    code = deck_code.encode({"boitata": 3})
    texts = [code, f"http://laptop:8000/decks/code/{code}/", *scanned_texts(4000)]
    data = phone_data(client)
    found = call_in_node("scan/addresses.js", "recognise", ([t] for t in texts), shared=[data])
    results = [r for at in range(0, len(texts), 250) for r in recognise(texts[at : at + 250])]
    for on_phone, expected in zip(
        found, ScannedCodeSerializer(results, many=True).data, strict=True
    ):
        # What the phone leaves to the server is unknown there too: these hold no deck or table.
        nowhere = {"text": expected["text"], "kind": "unknown", "path": None, "slug": None}
        assert (on_phone or nowhere | {"name": None}) == expected
    assert {code["kind"] for code in found if code} == {"card", "story", "deck", "unknown"}


def test_the_data_follows_the_visitors_values_and_the_owners_ties(client, stranger):
    assert phone_data(stranger)["tied"] == {}
    enter_values(client, "boitata", strength=41)
    tie("LOTE 7", BOX["tacaca"])
    mine, theirs = (
        {card["slug"]: card for card in phone_data(browser)["cards"]}
        for browser in (client, stranger)
    )
    assert (mine["boitata"]["strength"], theirs["boitata"]["strength"]) == (
        41,
        BOX["boitata"].strength,
    )
    assert (mine["alamoa"]["playable"], mine["alamoa"]["strength"]) == (False, None)
    assert phone_data(stranger)["tied"] == {"LOTE 7": "tacaca"}


def test_wherever_a_photo_is_asked_for_the_camera_is_offered():
    """Chrome on Android 14 shows only the gallery for an image input without `capture`."""
    for template in Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html"):
        inputs = re.findall(r'<input[^>]*accept="image/[^>]*>', template.read_text("utf-8"))
        assert not inputs or any("capture=" in tag for tag in inputs), template
