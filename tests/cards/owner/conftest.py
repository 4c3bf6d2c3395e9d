import pytest

from cards.owner.card_form import answers_for
from cards.owner.draft import load_draft, mark_of


@pytest.fixture
def opened():
    """The card form's fields as a phone that opens it now would hold them."""

    def fields(slug=None, **changes):
        card = load_draft().cards.get(slug)
        return {**answers_for(card), "seen": mark_of([card]), "action": "confirm", **changes}

    return fields


@pytest.fixture
def enter(owner, opened):
    def send(slug, **changes):
        return owner.post(f"/owner/cards/{slug}/", opened(slug, **changes))

    return send


@pytest.fixture
def publish(owner):
    def send(**fields):
        return owner.post("/owner/draft/", {"seen": load_draft().mark, **fields})

    return send
