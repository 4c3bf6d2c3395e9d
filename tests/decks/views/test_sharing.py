import io
import re

import pytest
import zxingcpp
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from decks.models import Deck
from tests.support.saved_decks import make_deck, publish_deck


def edit_link(browser, deck):
    return re.search(
        r'id="edit-link"[^>]*value="([^"]+)', browser.get(f"/decks/{deck.pk}/share/").text
    )[1]


def can_edit(browser, deck):
    return browser.get(f"/decks/{deck.pk}/build/").status_code == 200


def load(browser, data):
    return browser.post("/decks/keys/", {"file": SimpleUploadedFile("k.txt", data)}, follow=True)


def test_the_qr_code_holds_the_read_only_link(client, settings):
    settings.PUBLIC_URL = "https://poranduba.example"
    deck = make_deck(client)
    picture = Image.open(io.BytesIO(client.get(f"/decks/{deck.pk}/qr.png").content))
    assert zxingcpp.read_barcode(picture).text == f"https://poranduba.example/decks/{deck.pk}/"


def test_the_edit_link_makes_a_keeper_and_leaves_the_address_bar(client, stranger):
    deck = make_deck(client, visibility="private")
    link = edit_link(client, deck)
    assert link.split("key=")[1] not in str(Deck.objects.values().get(pk=deck.pk))
    opened = stranger.get(link)
    assert (opened.url, opened["Referrer-Policy"]) == (f"/decks/{deck.pk}/build/", "no-referrer")
    assert can_edit(stranger, deck)
    assert deck.name in stranger.get("/decks/").text


def test_replacing_the_link_shuts_out_those_who_came_by_it_but_never_the_maker(client, stranger):
    deck, friend = make_deck(client), Client()
    old = edit_link(client, deck)
    stranger.get(old)
    friend.get(old)
    friend.post(f"/decks/{deck.pk}/replace-link/")
    assert [can_edit(browser, deck) for browser in (client, friend, stranger)] == [
        True,
        True,
        False,
    ]
    assert stranger.get(old).status_code == 404
    assert stranger.get(edit_link(client, deck)).status_code == 302


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_keys_file_carries_decks_to_another_browser_and_address(client, stranger, encoding):
    kept, replaced = make_deck(client, name="Caiçara", visibility="private"), make_deck(client)
    saved = re.sub("http://[^/]+", "http://10.0.0.9:8000", client.get("/decks/keys/").text)
    client.post(f"/decks/{replaced.pk}/replace-link/")
    page = load(stranger, saved.replace("\n", "\r\n").encode(encoding)).text
    assert "1 deck was loaded." in page
    assert "1 link did not work" in page
    assert (can_edit(stranger, kept), can_edit(stranger, replaced)) == (True, False)


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"3 Boitata", "no edit link"), (b"x" * (2**20 + 1), "1 MB")],
    ids=["other", "large"],
)
def test_a_wrong_keys_file_is_refused_with_its_fault(client, data, reason):
    assert reason in load(client, data).text


def test_publishing_from_a_stale_page_is_refused_and_keeps_what_was_typed(client):
    deck = make_deck(client)
    sent = {"visibility": "published", "name": "Nome novo", "author": "Cuca"}
    refused = client.post(f"/decks/{deck.pk}/share/", sent | {"version": deck.version - 1})
    assert refused.status_code == 409
    assert 'value="Nome novo"' in refused.text
    assert not deck.snapshots.exists()
    client.post(f"/decks/{deck.pk}/share/", sent | {"version": deck.version})
    assert deck.snapshots.values_list("name", "author").get() == ("Nome novo", "Cuca")


@pytest.mark.parametrize(
    "agent", ["WhatsApp/2.24.1 A", "TelegramBot (like TwitterBot)", "facebookexternalhit/1.1"]
)
def test_a_chat_that_previews_an_edit_link_learns_nothing_and_keeps_nothing(client, agent):
    deck = make_deck(client, name="Segredo", visibility="private")
    link, chat = edit_link(client, deck), Client(headers={"User-Agent": agent})
    preview = chat.get(link)
    assert (preview.status_code, "Segredo" in preview.text) == (200, False)
    assert (deck.keepers.count(), can_edit(chat, deck)) == (1, False)
    chat.get(f"{link}&open=yes")
    assert can_edit(chat, deck)


def republish(client, deck, **fields):
    deck.refresh_from_db()
    sent = {"visibility": "published", "name": f"v{deck.version}", "version": deck.version}
    return client.post(f"/decks/{deck.pk}/share/", sent | fields, follow=True)


def test_a_replaced_version_is_said_to_stay_readable_and_can_be_withdrawn(client, stranger):
    first = publish_deck(client)
    second = republish(client, first.source)
    assert "stays readable" in second.text
    assert stranger.get(first.get_absolute_url()).status_code == 200
    client.post(f"/decks/{first.source_id}/withdraw-earlier/")
    assert stranger.get(first.get_absolute_url()).status_code == 404
    assert stranger.get(second.request["PATH_INFO"]).status_code == 200

    third = republish(client, first.source, withdraw_old="on")
    assert "stays readable" not in third.text
    assert stranger.get(second.request["PATH_INFO"]).status_code == 404
