import re

import pytest

from companion.play.stored import StoredGame
from tests.companion.play.tapping import page_of, start, tap, with_a_guest

PART = re.compile(r"<!--part:([\w-]+)-->(.*?)<!--/part-->", re.DOTALL)


def parts_sent(client, table, held=None):
    headers = {} if held is None else {"Held-Parts": held}
    answer = client.get(f"{table.get_absolute_url()}live/", headers=headers).json()
    return PART.findall(answer["side"] + answer["frames"][-1]["html"])


def test_only_the_parts_that_a_page_holds_come_empty(client):
    table = start(client, "poranduba", players="1")
    whole = dict(parts_sent(client, table))
    assert len(whole) > 10
    assert all(whole.values())
    held = list(whole)[::2]
    sent = [part for part in parts_sent(client, table, ",".join(held)) if part[1]]
    assert sent == [(name, html) for name, html in whole.items() if name not in held]


def test_a_page_that_sends_no_header_gets_even_a_repeated_part_whole(client, seeded):
    seeded(1)
    table = start(client, "poranduba", players="1")
    action = StoredGame(table).game.legal_actions()[0]
    assert not tap(client, table, type="action", action=action, version=0)["refused"]
    tap(client, table, type="concede")
    address = f"{table.get_absolute_url()}live/?from=0"

    def fill_counts(**headers):
        frames = client.get(address, headers=headers).json()["frames"]
        parts = [part for frame in frames for part in PART.findall(frame["html"])]
        return len(parts), sum(bool(html) for _, html in parts), len(dict(parts))

    marked, filled, distinct = fill_counts()
    assert marked == filled > distinct
    assert fill_counts(**{"Held-Parts": "none"}) == (marked, distinct, distinct)


@pytest.mark.parametrize("name", ["<!--part:a-->", "<!--/part-->"])
def test_a_name_cannot_mark_a_part(client, name):
    table = start(client, "poranduba", name0=name)
    assert name in page_of(client, table)
    assert all(html for _, html in parts_sent(client, table))
    assert "a" not in dict(parts_sent(client, table, "none"))


def test_a_kept_menu_is_each_visitors_own(client, stranger):
    table = with_a_guest(client, stranger, "poranduba")
    link = re.compile(r'id="seat-link"[^>]*value="([^"]+)')
    hosts, guests = page_of(client, table), page_of(stranger, table)
    assert link.search(hosts)[1] != link.search(guests)[1]
    assert ("Delete this game" in hosts, "Delete this game" in guests) == (True, False)
    tap(client, table, type="always_ask", on=False)
    assert 'aria-checked="false"' in page_of(client, table)
    tap(client, table, type="always_ask", on=True)
    assert 'aria-checked="true"' in page_of(client, table)
    tap(client, table, type="concede")
    assert "Give up and end the game" not in page_of(client, table)
