from django.template import engines
from django.utils import translation


def test_a_memoised_tag_follows_the_language_and_a_variable_is_never_memoised():
    template = engines["django"].from_string(
        '{% translate "Cards" context "navigation" %} {% translate word %} '
        '{% url "cards:story" slug %} {% url "home" as home %}{{ home }} {% static "x"|add:slug %}'
    )
    assert template.render({"word": "a", "slug": "iara"}).startswith("Cards a /cards/iara/ / ")
    with translation.override("pt-br"):
        second = template.render({"word": "b", "slug": "boto"})
    assert second.startswith("Cartas b /cards/boto/ / ")
    assert second.endswith("/xboto")
