from html import unescape
from urllib.parse import unquote

import pytest
from django.template import RequestContext, Template

from cards.web.addresses import is_local


@pytest.mark.parametrize(
    "host",
    ["192.168.0.7:8000", "10.1.2.3", "100.64.0.9", "[fe80::1]", "localhost", "sala", "sala.local"],
)
def test_an_address_of_a_home_network_is_local(host):
    assert is_local(f"http://{host}/decks/")


@pytest.mark.parametrize("host", ["poranduba.example", "8.8.8.8", "local.example:8000"])
def test_a_public_address_is_not(host):
    assert not is_local(f"https://{host}/decks/")


def shared(rf, title="Roda"):
    tag = '{% load sharing %}{% share "s" title "/decks/abc/" code="PD1-XYZ" picture="/p.jpg" %}'
    page = Template(tag).render(RequestContext(rf.get("/"), {"title": title}))
    return page, unquote(unescape(page.split("wa.me/?text=")[1].split('"')[0]))


def test_a_public_link_is_sent_and_a_title_stays_text(rf, settings):
    settings.PUBLIC_URL = "https://poranduba.example"
    page, message = shared(rf, '<b>"Fogo" & água')
    assert message == '<b>"Fogo" & água\nhttps://poranduba.example/decks/abc/'
    assert "<b>" not in page
    assert "only for phones on this network" not in page


def test_a_local_link_is_said_to_be_so_and_the_code_is_sent_instead(rf, settings):
    settings.PUBLIC_URL = "http://192.168.0.7:8000"
    page, message = shared(rf)
    assert message == "Roda\nPD1-XYZ"
    assert "only for phones on this network" in page
