"""How to search. Tests run every example, in both tongues, and check what it says it finds."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django_stubs_ext import StrOrPromise

from cards.search.syntax import MAX_DEPTH, MAX_LENGTH
from cards.stories import text_language
from cards.web.page_cache import cached_page


class Example(NamedTuple):
    english: str
    portuguese: str
    finds: StrOrPromise


_WORDS = (
    Example("saci", "saci", _("Both Sacis first, then any card whose story mentions them.")),
    Example("boitatta", "boitatta", _("Boitatá: accents, capitals and slips are forgiven.")),
    Example('"sem cabeça"', '"sem cabeça"', _("These exact words, side by side.")),
    Example("boto -name:tucuxi", "boto -nome:tucuxi", _("A minus sign leaves cards out.")),
)
_TYPES = (
    Example("element:fire", "elemento:fogo", _("Cards of one element.")),
    Example("element:water,wind", "elemento:água,vento", _("A comma lists alternatives.")),
    Example("category:lore", "categoria:saberes", _("Folk, Wonder, Lore or Challenge.")),
    Example("kind:toil", "desafio:labuta", _("Challenges of one kind.")),
    Example("is:master", "é:mestre", _("The Masters.")),
    Example("is:confirmed", "é:confirmada", _("Cards with no provisional value.")),
)
_RULES = (
    Example("effect:swap", "efeito:troca", _("Cards with this effect icon.")),
    Example("is:normal", "é:normal", _("Cards with no effect.")),
    Example("is:quick", "é:rápida", _("Quick responses.")),
    Example("is:optional", "é:opcional", _("Effects that you may decline.")),
    Example("needs:water", "pede:água", _("Toils that ask for this element.")),
    Example("text:opponent", "texto:oponente", _("A word of the rules text.")),
)
_NUMBERS = (
    Example("str>=4", "força>=4", _("STR of 4 or more. Also >, <, <=, = and !=.")),
    Example("hp>str", "vida>força", _("More HP than STR.")),
    Example("target<9", "meta<9", _("Challenges that ask for less than 9 STR or HP.")),
    Example("effects=2", "efeitos=2", _("Cards with two effect icons.")),
)
_STORIES = (
    Example("name:boi", "nome:boi", _("Part of the name, and nowhere else.")),
    Example("story:saci", "história:saci", _("A word of the story.")),
    Example("region:northeast", "região:nordeste", _("A region, a state or a town.")),
    Example("artist:vazzios", "artista:vazzios", _("Who illustrated the printed card.")),
)
_COMBINED = (
    Example(
        "element:fire str>=3 -effect:swap",
        "elemento:fogo força>=3 -efeito:troca",
        _("Cards that meet every condition."),
    ),
    Example("is:master or is:quick", "é:mestre ou é:rápida", _("Cards that meet either one.")),
    Example(
        "category:wonder (element:fire or element:night)",
        "categoria:visagem (elemento:fogo ou elemento:noite)",
        _("Brackets group conditions."),
    ),
)
TOPICS = (
    (_("Plain words"), _WORDS),
    (_("What a card is"), _TYPES),
    (_("What a card does"), _RULES),
    (_("Comparing numbers"), _NUMBERS),
    (_("Stories and credits"), _STORIES),
    (_("Putting it together"), _COMBINED),
)


@require_safe
@cached_page
def search_help(request: HttpRequest) -> HttpResponse:
    in_english = text_language(get_language()) == "en"
    sections = [
        (title, [(e.english if in_english else e.portuguese, e.finds) for e in examples])
        for title, examples in TOPICS
    ]
    context = {"sections": sections, "max_length": MAX_LENGTH, "max_depth": MAX_DEPTH}
    return render(request, "cards/search_help.html", context)
