"""A page that has its game's templates is sent values, and paints what the server would."""

import random
import re

import pytest

from companion.play.kits import KIT_HEADER
from companion.play.stored import StoredGame
from tests.companion.play.tapping import let_bots_move, page_of, start, tap
from tests.support.node import call_in_node

NAME = "<b>'Ana' [[id]]"
MARKS_OF_A_FORM = re.compile(r'(name="(?:csrfmiddlewaretoken|form_id)" value=")\w*|\?from=[^"]*')


def kit_address(client, table):
    return re.search(r'data-kit-url="([^"]+)', page_of(client, table))[1]


def news(client, table, query="", digest=""):
    address = f"{table.get_absolute_url()}live/?from={max(table.version - 3, 0)}{query}"
    return client.get(address, headers={KIT_HEADER: digest}).json()


def moments(client, table):
    """Stops after a few moves, with a stand-in at play, and at the end."""
    chooser = random.Random(1)
    for _ in range(25):
        let_bots_move(table)
        if table.finished:
            break
        yield
        action = chooser.choice(StoredGame(table).game.legal_actions())
        tap(client, table, type="action", action=action, version=table.version)
    tap(client, table, type="hand_to_bot", seat=0)
    yield
    tap(client, table, type="concede", seat=0)
    yield


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("poranduba", {"who1": "steady"}),
        ("poranduba", {"who1": "here"}),
        ("pindua", {"who1": "steady"}),
        ("pinpon", {"who1": "here"}),
    ],
)
def test_the_browser_paints_what_the_server_does(client, stranger, seeded, game, fields):
    seeded(5)
    table = start(client, game, name0=NAME, **fields)
    kit = client.get(kit_address(client, table)).json()
    cases, expected = {"live": [], "side": []}, {"live": [], "side": []}
    for number, _ in enumerate(moments(client, table)):
        viewer = stranger if number % 5 == 4 else client
        values, html = (news(viewer, table, "&seat=0", digest) for digest in (kit["digest"], ""))
        cases["live"] += [[each["values"], each["values"]["pieces"]] for each in values["frames"]]
        expected["live"] += [each["html"] for each in html["frames"]]
        cases["side"].append([values["side"], {}])
        expected["side"].append(html["side"])
    for region, wanted in expected.items():
        found = call_in_node("tables/painting.js", "paint", cases[region], shared=[kit[region]])
        assert [MARKS_OF_A_FORM.sub(r"\1", each) for each in found] == [
            MARKS_OF_A_FORM.sub(r"\1", each) for each in wanted
        ]
        assert not any(NAME in each for each in found)
    assert "&lt;b&gt;&#x27;Ana&#x27; [[id]]" in "".join(expected["live"])


def test_a_page_with_another_kit_is_sent_html(client):
    table = start(client, "poranduba")
    english = client.get(kit_address(client, table)).json()["digest"]
    assert "html" not in news(client, table, digest=english)["frames"][-1]
    client.get("/language/pt-br/")
    answer = news(client, table, digest=english)
    assert "Mão e jogadas" in answer["frames"][-1]["html"]
    assert "O que aconteceu" in answer["side"]


def test_only_todays_kit_may_be_kept(client):
    address = kit_address(client, start(client, "pindua"))
    assert "immutable" in client.get(address)["Cache-Control"]
    earlier = client.get("/play/kit/pindua/0123.json")
    assert (earlier["Cache-Control"], earlier.json()) == ("no-cache", client.get(address).json())
    assert client.get("/play/kit/chess/0123.json").status_code == 404


def test_the_page_repeats_how_many_cards_differ(client):
    table = start(client, "poranduba")
    assert 'data-differing="0"' in page_of(client, table)
    assert "2 cards differ" in news(client, table, "&differing=2")["frames"][-1]["html"]
    for unfit in ("-1", "x", "9" * 30):
        assert (
            "cards differ" not in news(client, table, f"&differing={unfit}")["frames"][-1]["html"]
        )


def test_the_log_follows_a_change_of_name_and_of_language(client):
    table = start(client, "pindua", who1="steady")
    let_bots_move(table)
    tap(client, table, type="action", action="flip-all", version=table.version)
    assert "You flipped all five." in news(client, table)["side"]
    client.post(f"{table.get_absolute_url()}name/", {"name": "Ana"})
    assert "Ana flipped all five." in news(client, table)["side"]
    client.get("/language/pt-br/")
    assert "Ana virou" in news(client, table)["side"]
