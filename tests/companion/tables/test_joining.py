from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from cards.web.limits import Limit
from companion.tables import joining
from companion.tables.models import JoinCode, Member, Role, Table


@pytest.fixture
def table(pindua, client):
    pindua.host_in(client)
    return pindua


def invitation(browser, table, query=""):
    return browser.get(f"{table.page}share/{query}").context


def may_score(browser, table):
    return browser.post(f"{table.page}taps/", {"tap": '{"type": "coin"}'}).status_code == 302


def test_the_table_s_address_only_lets_one_watch(table, stranger):
    assert stranger.get(f"{table.page}live/").status_code == 200
    assert not may_score(stranger, table)
    assert stranger.post(f"{table.page}rematch/").status_code == 403
    offered = invitation(stranger, table)
    assert offered["link"].endswith(table.page)
    stranger.post("/join/", {"code": offered["code"].text})
    assert not may_score(stranger, table)


def test_the_scoring_link_lets_one_score_but_not_delete(table, client, stranger):
    link = invitation(client, table)["link"]
    assert table.key not in link
    assert stranger.get(urlsplit(link).path).url == table.page
    assert may_score(stranger, table)
    stranger.post(f"{table.page}remove/")
    assert Table.objects.exists()
    assert not may_score(stranger, table)
    client.post(f"{table.page}remove/")
    assert not Table.objects.exists()


def test_another_table_s_link_opens_nothing(table, open_tracker, stranger):
    key = joining.scoring_key(open_tracker().row)
    assert stranger.get(f"{table.page}join/{key}/").status_code == 403


@pytest.mark.parametrize(("query", "scores"), [("", True), ("?watch", False)])
def test_a_code_gives_its_role_however_it_is_typed(table, client, stranger, query, scores):
    code = invitation(client, table, query)["code"].text
    assert invitation(client, table, query)["code"].text == code
    assert code not in str(list(JoinCode.objects.values()))
    assert stranger.post("/join/", {"code": f" {code[:3].lower()}-{code[3:]}"}).url == table.page
    assert may_score(stranger, table) is scores
    client.post("/join/", {"code": code})
    assert Member.objects.filter(role=Role.HOST).count() == 1


def test_a_code_expires_and_is_replaced_before_it_does(table, client, stranger):
    code = invitation(client, table)["code"].text
    JoinCode.objects.update(expires_at=timezone.now() + timedelta(minutes=1))
    assert invitation(client, table)["code"].text != code
    assert Client().post("/join/", {"code": code}).status_code == 302
    JoinCode.objects.update(expires_at=timezone.now())
    response = stranger.post("/join/", {"code": code})
    assert response.status_code == 404
    assert "may have expired" in response.text
    assert f'value="{code}"' in response.text


def test_guessing_codes_is_rate_limited(table, client, stranger, monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(joining, "CODE_GUESSES", Limit("join-codes", times=2, seconds=10**9))
    guesses = ["\0", "AAAAAA", invitation(client, table)["code"].text]
    assert [stranger.post("/join/", {"code": g}).status_code for g in guesses] == [404, 404, 429]


def test_signing_in_keeps_the_higher_of_two_roles(table):
    Member.objects.create(table=table.row, holder="account:1", role=Role.WATCHER)
    Member.objects.get(role=Role.HOST).hand_to("account:1")
    assert list(Member.objects.values_list("holder", "role")) == [("account:1", Role.HOST)]


@pytest.mark.parametrize("role", [Role.WATCHER, Role.SCORER])
def test_a_latecomer_keeps_their_role_in_the_rematches(table, client, stranger, role):
    code = joining.code_for(table.row, role).text
    second = client.post(f"{table.page}rematch/").url
    third = client.post(f"{second}rematch/").url
    stranger.post("/join/", {"code": code})
    assert [stranger.get(page).context["access"].role for page in (second, third)] == [role, role]


def test_everyone_who_asks_gets_the_same_rematch(table, client, stranger):
    stranger.get(urlsplit(invitation(client, table)["link"]).path)
    table.send("rename", player=1, name="Beatriz")
    table.send("score", player=1, suns=4)
    table.send("finish")
    address = stranger.post(f"{table.page}rematch/").url
    assert client.post(f"{table.page}rematch/").url == address != table.page
    old = table.look()
    assert (old["version"], old["state"]["winners"], table.row.winners) == (4, [1], [1])
    assert address == f"/tables/{old['rematch']}/"
    page = client.get(address).context
    assert (page["state"]["players"], page["state"]["scores"]) == (["Ana", "Beatriz"], [0, 0])
    assert page["access"].is_host
