"""The card form for a card that the catalogue lacks: one outside the box, or one we never saw."""

from collections.abc import Collection, Mapping

from cards.corrections import Values, slug_for
from cards.definitions import MAX_NAME_LENGTH, MAX_PATH_LENGTH
from cards.outside_box import outside_cards
from cards.owner.card_form import Answers, Confirming, answers_for, confirmed_fields
from cards.records import OFFICIAL_PATH


def known_of(slug: str, query: Mapping[str, object]) -> Values | None:
    """What the publisher states of the card, or a scan did. None if `slug` is no card's."""
    if slug:
        outside = outside_cards().get(slug)
        return outside.known_fields() if outside else None
    name, path = str(query.get("name", "")), str(query.get("official_path", ""))
    known = {"name": name[:MAX_NAME_LENGTH]} if name and name.isprintable() else {}
    is_an_address = len(path) <= MAX_PATH_LENGTH and OFFICIAL_PATH.fullmatch(path)
    return known | ({"official_path": path} if is_an_address else {})


def blank_answers(known: Values) -> Answers:
    """No value is filled in but those known, since we invent none."""
    answers = answers_for(None) | {"category": ""}
    return answers | {name: value for name, value in known.items() if name in answers}


def new_cards_fields(
    slug: str, known: Values, answers: Answers, confirming: Confirming, taken: Collection[str]
) -> tuple[str, Values]:
    """Its slug and its fields. Named like a card outside the box, it becomes that card."""
    if not slug:
        slug = slug_for(answers["name"], taken)
        known = (known_of(slug, {}) or {}) | known
    fields = confirmed_fields(slug, None, answers, confirming)
    return slug, {name: value for name, value in known.items() if name not in answers} | fields
