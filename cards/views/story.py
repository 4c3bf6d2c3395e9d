"""A card's own page, where its QR code leads."""

from collections.abc import Hashable, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from cards import labels
from cards.catalogue import catalogue_for, current_catalogue
from cards.catalogue.current_stories import current_stories
from cards.catalogue.links import listing_url, official_url, short_url, story_path
from cards.corrections import GUESSED_DETAILS
from cards.definitions import Card, Catalogue
from cards.lookup import index_of_known_cards
from cards.names import squeeze
from cards.outside_box import AnyCard, known_cards, outside_cards
from cards.own_values import digest_of
from cards.rules_text import RulesLine, played_lines, rules_lines
from cards.stories import Story, bundled_stories
from cards.views.listing import Entry
from cards.web.page_cache import cached_page_by

# Each brings a picture, and a fourth would take some pages past 25 KB.
MAX_RELATED = 3


def _own_part(request: HttpRequest, slug: str) -> Hashable:
    """Players who entered the same values for the cards on this page share it."""
    catalogue = catalogue_for(request)
    if not catalogue.own_values:
        return None
    shown = _slugs_shown(catalogue, slug)
    own = {each: catalogue.own_values[each] for each in shown if each in catalogue.own_values}
    return (
        (shown, digest_of(own)) if own or shown != _slugs_shown(current_catalogue(), slug) else None
    )


def _slugs_shown(catalogue: Catalogue, slug: str) -> tuple[str, ...]:
    known = known_cards(catalogue)
    if slug not in known:
        return ()
    card = known[slug]
    others = (*_neighbours(card, known), *_related(card, current_stories().get(slug), known))
    return (slug, *(other.slug for other in others))


@require_safe
@cached_page_by(_own_part)
def story(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue = catalogue_for(request)
    known = known_cards(catalogue)
    if slug not in known:
        return _nearest_cards(request, slug)
    card, told = known[slug], current_stories().get(slug)
    previous, following = _neighbours(card, known)
    context = {
        "card": card,
        "outside": outside_cards().get(slug),
        "entered": _entered(catalogue, slug),
        "type_line": labels.type_line(card, starred=True),
        "story": told and _in_readers_language(told, official_url(card) or listing_url(card)),
        "related": [Entry(other) for other in _related(card, told, known)],
        "previous": Entry(previous),
        "next": Entry(following),
        "official_url": official_url(card),
        "listing_url": listing_url(card),
        "short_url": short_url(request, card),
        **(_values_shown(card) if isinstance(card, Card) else {}),
    }
    return render(request, "cards/story.html", context)


@require_safe
def short_link(request: HttpRequest, slug: str) -> HttpResponse:
    """Printed on cards, so it must last. A temporary redirect lets the story page move."""
    return redirect("cards:story", slug=slug.lower())


def _nearest_cards(request: HttpRequest, slug: str) -> HttpResponse:
    near = index_of_known_cards(catalogue_for(request)).suggest(slug)
    for card in near:
        if squeeze(slug) in map(squeeze, (card.slug, card.name, *card.other_spellings)):
            return redirect(story_path(card))
    context = {"entries": [Entry(card) for card in near[:MAX_RELATED]]}
    return render(request, "cards/unknown.html", context, status=404)


def _values_shown(card: Card) -> dict[str, Any]:
    return {
        "has_values": True,
        "rules": [_explained(card, line) for line in rules_lines(card)],
        "played_as": card.printed_text and [_explained(card, line) for line in played_lines(card)],
        "normal_explanation": labels.NORMAL_EXPLANATION,
        "provisional": [labels.FIELDS[field] for field in card.provisional],
        "element_name": card.element and labels.ELEMENTS[card.element],
    }


def _entered(catalogue: Catalogue, slug: str) -> list[Any]:
    """The names of the values that this visitor entered."""
    own = catalogue.own_values.get(slug, {})
    if own.get(GUESSED_DETAILS):
        own = {name: own[name] for name in own.keys() - {"abilities", "effect"}}
    return [
        label for name, label in labels.FIELDS.items() if name in own and name != "unplayed_icons"
    ]


def _explained(card: Card, line: RulesLine) -> dict[str, Any]:
    shown: dict[str, Any] = {"text": line.text, "provisional": line.field in card.provisional}
    if line.field == "printed_text":
        return shown | {
            "icon": f"effect-{card.icons[0]}" if card.icons else f"category-{card.category}",
        }
    if line.effect:
        return shown | {
            "icon": f"effect-{line.effect}",
            "effect": line.effect,
            "title": labels.EFFECTS[line.effect],
            "explanation": labels.EFFECT_EXPLANATIONS[line.effect],
        }
    if card.challenge is None:
        return shown | {"icon": "quick"}
    if line.field in ("condition", "effect"):
        return shown | {"title": labels.FIELDS[line.field]}
    return shown | {
        "icon": f"kind-{card.challenge.kind}",
        "title": labels.KINDS[card.challenge.kind],
        "explanation": labels.KIND_EXPLANATIONS[card.challenge.kind],
    }


def _in_readers_language(told: Story, linked_apart: str | None) -> dict[str, Any]:
    language = get_language()
    ours = bundled_stories().get(told.slug)
    return {
        "is_ours": ours and ours.paragraphs_in(language) == told.paragraphs_in(language),
        "summary": told.summary_in(language),
        "paragraphs": told.paragraphs_in(language),
        "regions": [(region.slug, region.name_in(language)) for region in told.regions],
        "sources": [
            s for s in told.sources if s.url.rstrip("/") != (linked_apart or "").rstrip("/")
        ],
    }


def _neighbours(card: AnyCard, known: Mapping[str, AnyCard]) -> tuple[AnyCard, AnyCard]:
    """Leafing stays among the cards that have values, or among those that have none."""
    slugs = [slug for slug, other in known.items() if type(other) is type(card)]
    place = slugs.index(card.slug)
    return known[slugs[place - 1]], known[slugs[(place + 1) % len(slugs)]]


def _related(card: AnyCard, told: Story | None, catalogue: Mapping[str, AnyCard]) -> list[AnyCard]:
    """Those that its story names, else cards of its own sort."""
    if named := [catalogue[slug] for slug in (told.related if told else ()) if slug in catalogue]:
        return named[:MAX_RELATED]
    sort = (card.category, card.element, card.challenge_kind)
    others = (other for other in catalogue.values() if other is not card)
    return [c for c in others if (c.category, c.element, c.challenge_kind) == sort][:MAX_RELATED]
