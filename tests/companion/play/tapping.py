"""Played tables, used through their pages as a browser would."""

import html
import re
from itertools import count
from urllib.parse import urlsplit

from companion.play import bot_turns
from companion.play.stored import StoredGame
from companion.tables.models import Table

_tap_numbers = count()


def table_at(response):
    assert response.status_code == 302, response.text
    return Table.objects.get(pk=response.url.split("/")[2])


def start(client, game, **fields):
    return table_at(client.post(f"/play/new/{game}/", fields))


def tap(client, table, **fields):
    taps = {"taps": [{"event_id": f"tap-{next(_tap_numbers)}", **fields}]}
    answer = client.post(f"/tables/{table.pk}/taps/", taps, content_type="application/json").json()
    table.refresh_from_db()
    return answer


def page_of(client, table, path=""):
    return html.unescape(client.get(table.get_absolute_url() + path).text)


def link_in(page, field):
    return urlsplit(re.search(rf'id="{field}"[^>]*value="([^"]+)', page)[1]).path


def invitation(host, table, seat=1):
    return link_in(page_of(host, table, "invite/"), f"invitation-link-{seat}")


def with_a_guest(host, guest, game="pindua"):
    table = start(host, game, name0="Ana", who1="invite")
    return table_at(guest.post(invitation(host, table), {"name": "Bia"}))


def let_bots_move(table):
    while due := bot_turns.claim(table.pk):
        bot_turns.take_turn(StoredGame(due))
    table.refresh_from_db()
