import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.definitions import Ability, Effect
from cards.phrases import RefusalError
from cards.records import (
    card_from_record,
    card_to_record,
    catalogue_from_record,
    catalogue_to_record,
)
from tests.support.generated_cards import generated_box

FOLK = {"slug": "a", "name": "A", "category": "folk", "element": "fire", "strength": 0, "health": 1}
LORE = {"slug": "b", "name": "B", "category": "lore"}


def challenge(**terms):
    return {"slug": "c", "name": "C", "category": "challenge", "challenge": terms}


@pytest.mark.parametrize(
    "catalogue", [bundled_catalogue(), *(generated_box(n)[0] for n in range(3))]
)
def test_a_catalogue_survives_json(catalogue):
    assert (
        catalogue_from_record(json.loads(json.dumps(catalogue_to_record(catalogue)))) == catalogue
    )


@pytest.mark.parametrize(
    ("field", "record"),
    [
        ("record", []),
        ("colour", {**FOLK, "colour": "red"}),
        ("slug", {**FOLK, "slug": "Not a slug"}),
        ("name", {**FOLK, "name": "?!"}),
        ("name", {**FOLK, "name": "x" * 61}),
        ("name", {**FOLK, "name": "a\x00b"}),
        ("artist", {**FOLK, "artist": "\ud800"}),
        ("note", {**FOLK, "note": 3}),
        ("strength", {**FOLK, "strength": 100}),
        ("strength", {**FOLK, "strength": True}),
        ("health", {**FOLK, "health": None}),
        ("element", {**FOLK, "element": "metal"}),
        ("master", {**FOLK, "category": "wonder", "master": True}),
        ("official_path", {**FOLK, "official_path": "https://example.com/"}),
        ("provisional.0", {**FOLK, "provisional": ["target"]}),
        ("abilities", {**FOLK, "abilities": [{"effect": "swap"}] * 2}),
        ("abilities.0.amount", {**FOLK, "abilities": [{"effect": "partnership", "amount": 1}]}),
        ("abilities.0.effect", {**LORE, "abilities": [{"effect": "persistence"}]}),
        ("strength", {**LORE, "strength": 0}),
        ("challenge.target", challenge(kind="combat", target=0)),
        ("challenge.elements", challenge(kind="toil", elements=[])),
        ("challenge.task", challenge(kind="trickery")),
        ("challenge.trigger", challenge(kind="combat", target=1, effect={"effect": "swap"})),
        (
            "challenge.condition.filter",
            challenge(kind="combat", target=1, condition={"kind": "only"}),
        ),
    ],
)
def test_a_bad_record_is_refused_by_field(field, record):
    with pytest.raises(RefusalError) as refused:
        card_from_record(record)
    assert refused.value.details["field"] == field
    assert field in str(refused.value.reason)


def test_fields_that_an_effect_does_not_use_are_dropped():
    record = {**FOLK, "abilities": [{"effect": "persistence", "amount": 4, "target": "everyone"}]}
    assert card_from_record(record).abilities == (Ability(Effect.PERSISTENCE),)


def test_two_cards_may_not_share_a_name():
    with pytest.raises(RefusalError, match="Two cards"):
        catalogue_from_record({"revision": 1, "cards": [FOLK, {**LORE, "name": "á"}]})


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["effect", "kind", "x"]), inner)
    ),
    max_leaves=5,
)


@given(JSON)
def test_any_value_in_any_field_is_read_or_refused(value):
    for base in (FOLK, LORE, challenge(kind="combat", target=1)):
        for name in [*FOLK, "abilities", "challenge", "provisional", "other_spellings", "master"]:
            with suppress(RefusalError):
                card = card_from_record({**base, name: value})
                assert card_from_record(card_to_record(card)) == card
