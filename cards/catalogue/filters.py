"""The catalogue's filters as they stand in an address, for its pages, downloads and API alike."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Self

import django_filters
from django.http import QueryDict
from django.utils.translation import get_language, pgettext_lazy

from cards import labels
from cards.catalogue.current_stories import current_stories
from cards.definitions import Card, Catalogue
from cards.lookup import find_matches, index_of_known_cards
from cards.outside_box import AnyCard, SomeCard
from cards.phrases import Phrase, RefusalError
from cards.search import Match, Order, in_order
from cards.stories import REGIONS

NORMAL = "normal"

ORDERS = {
    Order.RELEVANCE.value: pgettext_lazy("card order", "Best match"),
    Order.NAME.value: pgettext_lazy("card order", "Name, A to Z"),
    f"-{Order.NAME}": pgettext_lazy("card order", "Name, Z to A"),
    Order.CATEGORY.value: labels.FIELDS["category"],
    Order.ELEMENT.value: labels.FIELDS["element"],
    Order.STRENGTH.value: pgettext_lazy("card order", "Highest STR"),
    f"-{Order.STRENGTH}": pgettext_lazy("card order", "Lowest STR"),
    Order.HEALTH.value: pgettext_lazy("card order", "Highest HP"),
    f"-{Order.HEALTH}": pgettext_lazy("card order", "Lowest HP"),
}


class Matches(list[Match[Any]]):
    """Cards live in memory, so this stands where django-filter expects a queryset."""

    model = None

    def all(self) -> Self:
        return self


class AnyOfFilter(django_filters.MultipleChoiceFilter):  # type: ignore[misc]
    """Keeps the cards that hold any of the chosen values."""

    def __init__(self, held_by: Callable[[AnyCard], Collection[object]], **options: Any) -> None:
        # Without a label, django-filter would look for one on a model.
        super().__init__(label="", **options)
        self.held_by = held_by

    def filter(self, matches: Matches, chosen: list[str]) -> Matches:
        if not chosen:
            return matches
        wanted = set(chosen)
        return Matches(match for match in matches if wanted & set(self.held_by(match.card)))


class SortFilter(django_filters.ChoiceFilter):  # type: ignore[misc]
    def filter(self, matches: Matches, chosen: str) -> Matches:
        order = Order(chosen.removeprefix("-") or Order.RELEVANCE)
        by_slug = {match.card.slug: match for match in matches}
        cards = in_order((match.card for match in matches), order, reverse=chosen.startswith("-"))
        return Matches(by_slug[card.slug] for card in cards)


def _choices(table: labels.Labels) -> list[tuple[str, Any]]:
    return [(str(value), label) for value, label in table.items()]


def _region_choices() -> list[tuple[str, str]]:
    return [(region.slug, region.name_in(get_language())) for region in REGIONS.values()]


def _regions_of(card: AnyCard) -> Collection[str]:
    story = current_stories().get(card.slug)
    return story.region_slugs if story else ()


class CardFilterSet(django_filters.FilterSet):  # type: ignore[misc]
    category = AnyOfFilter(lambda card: [card.category], choices=_choices(labels.CATEGORIES))
    element = AnyOfFilter(lambda card: [card.element], choices=_choices(labels.ELEMENTS))
    effect = AnyOfFilter(
        lambda card: [NORMAL] if card.is_normal else card.icons,
        choices=_choices({**labels.EFFECTS, NORMAL: labels.NORMAL}),
    )
    kind = AnyOfFilter(lambda card: [card.challenge_kind], choices=_choices(labels.KINDS))
    region = AnyOfFilter(_regions_of, choices=_region_choices)
    order = SortFilter(label="", choices=_choices(ORDERS), empty_label=None)

    def filter_queryset(self, queryset: Matches) -> Matches:
        for name, value in self.form.cleaned_data.items():
            queryset = self.filters[name].filter(queryset, value)
        return queryset


def choices_of(name: str) -> Iterable[tuple[str, Any]]:
    choices = CardFilterSet.base_filters[name].extra["choices"]
    return list(choices() if callable(choices) else choices)


def without_blanks(parameters: QueryDict) -> QueryDict:
    """The search and filters in force: a form also sends the controls left at rest."""
    kept = QueryDict(mutable=True)
    for name in ("q", *CardFilterSet.base_filters):
        values = [value for value in parameters.getlist(name) if value.strip()]
        if values and (name, values) != ("order", [Order.RELEVANCE]):
            kept.setlist(name, values)
    return kept


def filter_cards(parameters: QueryDict, catalogue: Catalogue | None = None) -> list[Match[Card]]:
    """Raises `QueryError` for a bad `q`, and `RefusalError` for any other bad parameter."""
    parameters = without_blanks(parameters)
    return _filtered(find_matches(parameters.get("q", ""), catalogue), parameters)


def filter_known_cards(parameters: QueryDict, catalogue: Catalogue) -> list[Match[AnyCard]]:
    """As `filter_cards`, with the cards that have a story and no values."""
    parameters = without_blanks(parameters)
    return _filtered(index_of_known_cards(catalogue).search(parameters.get("q", "")), parameters)


def facets_of(card: AnyCard) -> dict[str, list[str]]:
    """By filter, the values that keep this card."""
    return {
        name: sorted(str(value) for value in each.held_by(card) if value)
        for name, each in CardFilterSet.base_filters.items()
        if isinstance(each, AnyOfFilter)
    }


def _filtered(matches: list[Match[SomeCard]], parameters: QueryDict) -> list[Match[SomeCard]]:
    filters = CardFilterSet(parameters, queryset=Matches(matches))
    for name in filters.errors:
        options = ", ".join(value for value, _ in choices_of(name))
        reason = Phrase("The filter “%(name)s” takes: %(options)s.", name=name, options=options)
        raise RefusalError("bad_filter", reason, filter=name)
    return list(filters.qs)
