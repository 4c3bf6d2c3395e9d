from dataclasses import replace

import pytest
from django.template import Context, Template
from django.utils import translation

from cards.art.face import face_of
from cards.definitions import Category, Challenge, ChallengeKind, Effect, Element
from cards.rules_text import rules_lines
from tests.cards.art.samples import TOIL, UNFINISHED, WONDER


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def render(tag, **context):
    return Template("{% load card_art %}" + tag).render(Context(context))


def figures(card):
    return [(each.icon, each.value, each.provisional) for each in face_of(card).figures]


def test_only_provisional_values_are_marked():
    face = face_of(WONDER)
    assert figures(WONDER) == [("strength", 4, True), ("health", 7, False)]
    assert face.type_line == "Wonder · Earth"
    assert face.lines == tuple(line.text for line in rules_lines(WONDER))
    assert face.footnote == "* provisional values"


def test_a_provisional_category_and_effect_are_marked_where_they_stand():
    face = face_of(replace(WONDER, master=True, provisional=("category", "abilities")))
    assert face.type_line == "Wonder* · Master · Earth"
    assert [line[-1] for line in face.lines] == ["*", "*"]


def test_a_confirmed_card_bears_no_mark():
    html = render("{% card_face card %}", card=replace(WONDER, provisional=()))
    assert "*" not in html
    assert "rovisional" not in html


def test_a_challenge_shows_what_it_asks_for():
    assert figures(TOIL) == [("element-fire", 2, False), ("element-wind", 1, False)]
    for kind, icon in ((ChallengeKind.COMBAT, "strength"), (ChallengeKind.ENDURANCE, "health")):
        card = replace(TOIL, challenge=Challenge(kind, target=9), provisional=("target",))
        assert figures(card) == [(icon, 9, True)]


def test_a_tile_tells_a_screen_reader_all_that_it_shows():
    label = (
        "Curupira. Wonder, Earth. Strength 4, Health 7. Swap, Quick response. Provisional values."
    )
    assert f'role="img" aria-label="{label}"' in render('{% card_face card "tile" %}', card=WONDER)


def test_a_remembered_face_follows_the_language_and_the_values():
    assert "Wonder · Earth" in render("{% card_face card %}", card=WONDER)
    assert "Health 8" in render("{% card_face card %}", card=replace(WONDER, health=8))
    with translation.override("pt-br"):
        assert "Visagem · Terra" in render("{% card_face card %}", card=WONDER)


@pytest.mark.parametrize("variant", ["full", "tile"])
def test_the_owners_words_stay_text(variant):
    card = replace(WONDER, name='"><b>Name', note="<b>note")
    html = render("{% card_face card variant %}", card=card, variant=variant)
    assert "<b>" not in html
    assert "&quot;&gt;&lt;b&gt;Name" in html


@pytest.mark.parametrize("card", UNFINISHED)
def test_a_half_entered_card_can_be_previewed(card):
    assert "/rosette-" in render("{% card_face card %}", card=card)


def test_only_a_hero_loads_its_picture_at_once():
    assert 'loading="lazy"' in render("{% card_face card %}", card=WONDER)
    assert 'loading="lazy"' not in render('{% card_face card "hero" %}', card=WONDER)


@pytest.mark.parametrize(
    ("family", "terms"),
    [("element", Element), ("effect", Effect), ("kind", ChallengeKind), ("category", Category)],
)
def test_every_term_has_an_icon(family, terms):
    for term in terms:
        html = render(f"{{% {family}_icon term %}}", term=term)
        assert f'#{family}-{term}"' in html
        assert 'aria-hidden="true"' in html


def test_an_icon_that_stands_alone_can_be_labelled():
    assert 'role="img" aria-label="Fire"' in render('{% element_icon "fire" labelled=True %}')
    assert render("{% element_icon None %}") == ""


@pytest.mark.parametrize("tag", ['{% card_glyph "luck" %}', '{% card_face card "luck" %}'])
def test_a_misspelt_name_is_reported(tag):
    with pytest.raises(ValueError, match="luck"):
        render(tag, card=WONDER)
