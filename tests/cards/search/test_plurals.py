import pytest

from cards.lookup import find_cards


@pytest.mark.parametrize(
    ("plural", "kind"),
    [
        ("sacis", lambda card: card.name.startswith("Saci")),
        ("mestres", lambda card: card.master),
        ("desafios", lambda card: card.challenge),
        ("visagens", lambda card: card.category == "wonder"),
    ],
)
def test_a_plural_finds_all_its_kind_first(db, plural, kind):
    wanted = {card.slug for card in find_cards("") if kind(card)}
    assert len(wanted) > 1
    assert {card.slug for card in find_cards(plural)[: len(wanted)]} == wanted
