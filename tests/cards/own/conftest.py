import pytest

from tests.support.own_cards import form_fields


@pytest.fixture
def correct(client):
    """Opens a card's form, changes some controls and presses a button."""

    def send(slug, action="save", browser=client, **changes):
        address = f"/my-cards/edit/{slug}/"
        return browser.post(
            address, form_fields(browser.get(address)) | changes | {"action": action}
        )

    return send
