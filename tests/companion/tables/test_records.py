import csv
import io
import json
import re

from cards.web.visitors import visitor_of
from companion.tables.models import Event, Member, Role, Table
from companion.tables.personal_data import delete_tables, export_tables
from companion.tracking.chart import totals_by_tap
from companion.tracking.stored import StoredTracker


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def play(open_tracker, browser, players, winner):
    table = open_tracker(players=players)
    table.host_in(browser)
    table.send("score", player=winner, suns=4)
    table.send("finish")
    return table


def test_wins_are_counted_by_player_and_by_deck_over_one_s_finished_games(
    open_tracker, client, stranger
):
    play(open_tracker, client, [{"name": "joao", "deck": "Fogo"}, "Bia"], winner=0)
    play(open_tracker, client, [{"name": "Bia", "deck": "Fogo"}, "João"], winner=1)
    play(open_tracker, client, ["Bia", "Caio"], winner=0).send("reopen")
    play(open_tracker, stranger, ["Bia", "Duda"], winner=0)
    page = client.get("/track/past/").context
    assert [(t.name, t.wins, t.games) for t in page["by_player"]] == [("João", 2, 2), ("Bia", 0, 2)]
    assert [(t.name, t.wins, t.games) for t in page["by_deck"]] == [("Fogo", 1, 2)]
    assert [summary.ending for summary in page["summaries"]] == ["", "João wins!", "joao wins!"]
    assert client.get("/track/past/?game=pinpon&page=x").context["summaries"] == []


def test_a_tie_is_called_a_tie(pindua, client):
    pindua.send("finish")
    assert "A tie: Ana and Bia share the win" in client.get(f"{pindua.page}log/").text


def test_the_chart_follows_the_taps_that_stand(pindua):
    pindua.send("score", player=0, suns=4)
    pindua.send("score", event_id="slip", player=0, suns=5)
    pindua.send("coin")
    pindua.send("score", player=1, suns=3)
    pindua.send("undo", target="slip")
    assert totals_by_tap(StoredTracker(pindua.row)) == [[0, 0], [2, 0], [2, 1]]


def test_spreadsheets_hold_the_games_and_the_log_and_no_formula(open_tracker, client):
    table = play(open_tracker, client, ["=1+1", "João"], winner=0)
    games = rows_of(client.get("/track/past.csv"))
    assert [(row["player"], row["won"]) for row in games] == [("'=1+1", "1"), ("João", "0")]
    assert games[0]["totals"] == "'=1+1: 2; João: 0"
    table.send("reopen")
    lines = rows_of(client.get(f"{table.page}log.csv"))
    assert [(row["type"], row["undone"]) for row in lines] == [
        ("score", "0"),
        ("finish", "1"),
        ("reopen", "0"),
    ]
    assert lines[0]["text"].startswith("'=1+1 scored 2 points")


def test_a_visitor_s_tables_can_be_exported_and_erased(open_tracker, client, stranger):
    mine = play(open_tracker, client, ["Ana", "Bia"], winner=1)
    theirs = play(open_tracker, stranger, ["Caio", "Duda"], winner=0)
    visitor = visitor_of(client.get("/track/").wsgi_request)
    Member.objects.create(table=theirs.row, holder=visitor.browser, role=Role.SCORER)

    exported = export_tables(visitor)
    assert [(t["id"], t["role"]) for t in exported] == [(theirs.id, "scorer"), (mine.id, "host")]
    assert exported[1]["log"][0]["text"].startswith("Bia scored")
    assert mine.key not in json.dumps(exported)

    delete_tables(visitor)
    assert export_tables(visitor) == []
    assert Table.objects.get().pk == theirs.id
    assert not Event.objects.exclude(table=theirs.id).exists()


def test_the_owner_finds_a_table_in_the_admin_without_its_state(pindua, owner):
    assert pindua.id in owner.get(f"/admin/tables/table/?q={pindua.id}").text
    page = owner.get(f"/admin/tables/table/{pindua.id}/change/")
    assert page.status_code == 200
    assert "Bia" not in page.text


def test_partners_who_share_a_deck_make_one_game_for_it(open_tracker, client):
    players = [{"name": name, "deck": deck} for name, deck in zip("ABCD", "XYXY", strict=True)]
    table = open_tracker("poranduba", players)
    table.host_in(client)
    table.send("challenge_won", player=0)
    table.send("finish")
    tallies = client.get("/track/past/").context["by_deck"]
    assert [(t.name, t.wins, t.games) for t in tallies] == [("X", 1, 1), ("Y", 0, 1)]


def test_a_solo_game_is_remembered_by_its_score(open_tracker, client):
    table = open_tracker("poranduba", ["Ana"])
    table.host_in(client)
    for kind in ["end_turn"] * 5 + ["challenge_won"] * 3:
        table.send(kind, player=0)
    assert "Ana, Solo score <b>1</b>" in client.get("/track/past/").text
    assert rows_of(client.get("/track/past.csv"))[0]["totals"] == "Ana, Solo score: 1"


def test_a_page_in_portuguese_links_to_spreadsheets_in_portuguese(open_tracker, client):
    table = play(open_tracker, client, ["Ana", "João"], winner=1)

    def download(page):
        html = client.get(page, headers={"Accept-Language": "pt-BR"}).text
        text = client.get(re.search(r'href="([^"]+\.csv[^"]*)"', html)[1]).content
        return list(csv.reader(io.StringIO(text.decode("utf-8-sig")), delimiter=";"))

    games, log = download("/track/past/"), download(f"{table.page}log/")
    assert games[0][4:9] == ["Jogador", "Deck", "Venceu", "Placar 1: de quem", "Placar 1"]
    assert games[2][4:] == ["João", "", "1", "Ana", "0", "João", "2"]
    assert log[0][2:] == ["O que aconteceu", "Desfeito", "Ana", "João"]
    assert log[1][3:] == ["0", "0", "2"]
