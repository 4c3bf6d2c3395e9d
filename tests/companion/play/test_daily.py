from datetime import date, timedelta
from importlib import import_module

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.catalogue import current_catalogue
from companion.games.chance import Chance
from companion.play import daily
from companion.play.decks import any_starter
from companion.play.models import DailyTry
from companion.play.stored import StoredGame
from companion.tables.models import Table
from decks.rules import is_legal
from tests.companion.play.tapping import start, table_at, tap


def play_today(browser):
    table = table_at(browser.post("/play/daily/"))
    tap(browser, table, type="concede")
    return table


def upload(browser, content):
    return browser.post("/play/replay/", {"file": SimpleUploadedFile("game.json", content)})


def test_deleting_the_daily_game_gives_no_second_try(client):
    table = table_at(client.post("/play/daily/"))
    client.post(f"/tables/{table.pk}/remove/")
    assert "You have had your try" in client.post("/play/daily/").text
    assert not Table.objects.exists()


def test_ones_own_daily_file_opens_today_and_only_for_those_who_have_finished(client, stranger):
    file = client.get(f"/tables/{play_today(client).pk}/replay.json").content
    assert client.get(upload(client, file).url).status_code == 200
    assert upload(stranger, file).status_code == 403
    stranger.post("/play/daily/")
    assert upload(stranger, file).status_code == 403


def test_a_replay_file_counts_in_nobodys_totals(client):
    table = start(client, "pindua", name0="Ana")
    tap(client, table, type="concede")
    file = client.get(f"/tables/{table.pk}/replay.json").content

    def totals():
        tallies = client.get("/track/past/").context["by_player"]
        rows = client.get("/track/past.csv").content
        return [(tally.name, tally.games, tally.wins) for tally in tallies], rows

    before = totals()
    assert upload(client, file).url == upload(client, file).url
    assert totals() == before
    # As release 0.1.0 marked them.
    Table.objects.exclude(pk=table.pk).update(options={"from_file": True, "mode": None})
    assert totals() == before


def test_the_streak_the_calendar_and_everyones_results(client, stranger, monkeypatch):
    for day in (date(2027, 5, 28), date(2027, 5, 30), date(2027, 5, 31), date(2027, 6, 1)):
        monkeypatch.setattr(daily, "today", lambda day=day: day)
        play_today(client)
    DailyTry.objects.filter(table=play_today(stranger)).update(score=2)
    page = client.get("/play/daily/")
    assert "3 days in a row" in page.text
    assert [count for _, _, count in page.context["results"]] == [0, 1, 0, 1]
    assert page.text.count("daily-calendar__played") == 1
    for month in ("2027-05", "0001-01"):
        assert client.get(f"/play/daily/?month={month}").text.count("daily-calendar__played") == 3
    assert client.get("/play/daily/?month=soon").context["month"].first == date(2027, 6, 1)
    for days_later, streak in [(1, 3), (2, 0)]:
        monkeypatch.setattr(daily, "today", lambda n=days_later: day + timedelta(days=n))
        assert client.get("/play/daily/").context["streak"] == streak


def test_tries_are_downloaded_and_erased_with_the_rest(client):
    play_today(client)
    tries = client.get("/accounts/data.json").json()["daily_deals"]
    assert tries == [{"day": daily.today().isoformat(), "score": 0}]
    client.post("/accounts/erase/", {"sure": "on"})
    assert not DailyTry.objects.exists()


def test_daily_games_of_the_release_become_tries(client, stranger):
    finished, running = play_today(client), table_at(stranger.post("/play/daily/"))
    start(client, "poranduba", players="1")
    DailyTry.objects.all().delete()
    import_module("companion.play.migrations.0002_earlier_daily_tries").record_tries(apps, None)
    tries = DailyTry.objects.values_list("table", "score")
    assert dict(tries) == {finished.pk: 0, running.pk: None}


def test_one_tap_games_use_every_challenge_over_time(client, monkeypatch):
    catalogue = current_catalogue()
    decks = [any_starter(catalogue, Chance(seed)) for seed in range(12)]
    assert all(is_legal(deck, catalogue) for deck in decks)
    assert set().union(*decks) == set(catalogue)
    monkeypatch.setattr("companion.play.start_form.secret_seed", lambda: 1)
    monkeypatch.setattr(daily, "seed_of", lambda day: 1)
    for table in (start(client, "poranduba"), play_today(client)):
        assert "purrinha" in {face.slug for face in StoredGame(table).game.faces}
