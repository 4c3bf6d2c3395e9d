"""Whole games, searching what each seat, the creator and a spectator are sent."""

import html
import json
import re
from urllib.parse import urlsplit

import pytest

from cards.catalogue import current_catalogue
from companion.games import new_bot, new_game
from companion.play import daily
from companion.play.kits import KIT_HEADER, kit_of
from companion.play.stored import StoredGame
from companion.tables.models import Table
from tests.companion.play import tapping

CREATOR, SPECTATOR = "creator", "spectator"
SEED = 0x5EC2E7_0123456789ABCDEF_0123456789
NAMES = ["Ana", "Bia", "Caio", "Davi"]
FRESH_EACH_TIME = re.compile(r'name=\\?"(csrfmiddlewaretoken|form_id)\\?" value=\\?"\w+')
PAGE_EVERY = 20


def paths_for(table, viewers, viewer, version):
    """The API answers everyone at every move. Drawing costs far more, so it goes in turns."""
    paths = [table.url]
    if viewer == viewers[version % len(viewers)]:
        paths.append(f"{table.page}live/?from={max(version - 1, 0)}")
    if version % PAGE_EVERY == viewers.index(viewer):
        # Asking to be another seat is the easiest way to try to peek.
        paths += [f"{table.url}history/", f"{table.page}?seat={1 if viewer == 0 else 0}"]
    return paths


def sent_to(client, table, viewer, paths):
    headers = {} if viewer == SPECTATOR else table.headers(None if viewer == CREATOR else viewer)
    answers = [client.get(path, headers=headers) for path in paths]
    # A page that paints the table itself is sent values, which could hold more than is painted.
    for path in paths:
        if "/live/" in path:
            kit = {KIT_HEADER: kit_of(table.row.game).digest}
            answers.append(client.get(path, headers=headers | kit))
            assert "values" in answers[-1].json()["frames"][-1]
    assert {answer.status_code for answer in answers} == {200}
    texts = [
        json.dumps(answer.json(), ensure_ascii=False)
        if "json" in answer["Content-Type"]
        else answer.text
        for answer in answers
    ]
    return FRESH_EACH_TIME.sub("", html.unescape("\n".join(texts)))


def steady_actions(game):
    bot, actions = new_bot(game.name, "steady", seed=1), []
    while game.result is None:
        actions.append(bot.choose(game.view(game.to_act), game.legal_actions()))
        game.apply(actions[-1])
    return actions


def seed_of_a_short_game(name, players):
    def length(seed):
        return len(steady_actions(new_game(name, seed=seed, players=players)))

    return min(range(SEED, SEED + 12), key=length)


def positions(table):
    """Plays to the end, stopping at each decision with the game and its latest events."""
    game = table.game
    yield game, []
    for action in steady_actions(game.copy()):
        table.act(action)
        yield game, game.apply(action)


def assert_no_seed_or_key(text, table, viewer):
    assert str(SEED)[:20] not in text
    assert f"{SEED:x}"[:20] not in text
    for seat, key in enumerate(table.seat_keys):
        assert seat == viewer or key not in text
    assert table.opened["key"] not in text


def cards_in_sight(game, events, viewer):
    """From where the cards lie, without asking the engine for a view."""
    face_up = [*game.fields, *game.beleleus, *game.won, game.challenges]
    if viewer not in (CREATOR, SPECTATOR):
        face_up += game.hands[viewer % 2 :: 2]
        if game.to_act == viewer and game.stack[-1].kind == "search":
            face_up.append(game.decks[game.box_of[viewer]])
    slugs = {game.faces[card].card.slug for pile in face_up for card in pile if card >= 0}
    for event in events:  # Cards that are shown on their way into a hand, or off the table.
        if event.type in ("played", "searched", "revealed", "rescued", "returned", "discarded"):
            slugs |= set(re.findall(r"'slug': '([\w-]+)'", str(event.data)))
    return slugs


def cards_named(text, catalogue):
    words = set(re.findall(r"[\w-]+", text))
    named = words & set(catalogue)
    # Each is taken out, so that a card is not found inside the longer name of another.
    for card in sorted(catalogue.values(), key=lambda card: -len(card.name)):
        if card.name in text:
            named.add(card.slug)
            text = text.replace(card.name, "")
    return named


@pytest.mark.parametrize(("mode", "players"), [("solo", 1), ("standard", 2), ("teams", 4)])
def test_poranduba_sends_no_card_that_has_not_been_seen(open_game, client, seeded, mode, players):
    seeded(seed_of_a_short_game("poranduba", players))
    table, catalogue = open_game("poranduba", NAMES[:players], mode=mode), current_catalogue()
    viewers = [*range(players), CREATOR, SPECTATOR]
    known = {viewer: set() for viewer in viewers}
    for version, (game, events) in enumerate(positions(table)):
        for viewer in viewers:
            known[viewer] |= cards_in_sight(game, events, viewer)
            text = sent_to(client, table, viewer, paths_for(table, viewers, viewer, version))
            named = cards_named(text, catalogue)
            assert named <= known[viewer], (version, viewer, named - known[viewer])
            assert_no_seed_or_key(text, table, viewer)
            if viewer == game.to_act:  # The search does find what is there.
                assert {game.faces[card].card.slug for card in game.hands[viewer]} <= named
    assert len(known[SPECTATOR]) < len(catalogue)


def with_other_secrets(state, viewer):
    """The same table with another seed and, in Pindua, other cards wherever they are hidden."""
    state = json.loads(json.dumps(state))
    game = state["game"]
    state["setup"]["seed"] = game["chance"]["seed"] = "1"
    if game["game"] == "pindua":
        seats = [seat for seat, hand in enumerate(game["hands"]) if hand and seat != viewer]
        hidden = [*game["pile"], *(game["hands"][seat] for seat in seats)]
        hidden = hidden[-1:] + hidden[:-1]
        for seat in reversed(seats):
            game["hands"][seat] = hidden.pop()
        game["pile"] = hidden
        for _, event, audience in state["recent"]:
            if event["type"] == "drew" and audience != [viewer]:
                event["card"] = "RRRRR"
    return state


@pytest.mark.parametrize("game_name", ["pindua", "pinpon"])
def test_what_is_hidden_makes_no_difference_to_what_is_sent(open_game, client, seeded, game_name):
    """Five suns turn up in too many honest places to search for, so we change them and compare."""
    seeded(seed_of_a_short_game(game_name, 2))
    table = open_game(game_name, NAMES[:2])
    viewers = [0, 1, CREATOR, SPECTATOR]
    for version, _ in enumerate(positions(table)):
        state = table.row.state
        for viewer in viewers:
            paths = paths_for(table, viewers, viewer, version)
            text = sent_to(client, table, viewer, paths)
            assert_no_seed_or_key(text, table, viewer)
            Table.objects.update(state=with_other_secrets(state, viewer))
            assert sent_to(client, table, viewer, paths) == text
            Table.objects.update(state=state)


def test_a_page_that_catches_up_gets_each_moment_as_its_own_seat_saw_it(open_game, client, seeded):
    seeded(SEED)
    table, known = open_game("poranduba"), set()
    for version, (game, events) in enumerate(positions(table)):
        known |= cards_in_sight(game, events, 0)
        if version == 10:
            break
    frames = client.get(f"{table.page}live/?from=0", headers=table.headers(0)).json()["frames"]
    assert len(frames) > 5
    assert not any(frame["canAct"] for frame in frames[:-1])
    assert cards_named(json.dumps(frames, ensure_ascii=False), current_catalogue()) <= known


def test_a_running_games_log_and_replay_stay_shut(open_game, client):
    table = open_game("poranduba")
    for path, status in [
        ("log/", 404),
        ("log.csv", 404),
        ("replay/", 409),
        ("replay/step/", 409),
        ("replay.json", 409),
    ]:
        for seat in (0, None):
            assert client.get(table.page + path, headers=table.headers(seat)).status_code == status


def test_a_bot_is_waited_on_whatever_it_holds_so_the_version_tells_nothing(open_game, seeded):
    rises, could_respond = set(), set()
    for seed in range(12):
        seeded(seed)
        table = open_game("poranduba", ["Ana", {"bot": "steady"}], first_seat=0)
        plays = [action for action in table.game.legal_actions() if action.startswith("play")]
        state = table.act(plays[0])["state"]
        if state["to_act"] == 1:
            could_respond.add(len(table.game.legal_actions()) > 1)
            rises.add((state["decision"]["kind"], table.row.version))
    assert could_respond == {True, False}
    assert rises == {("respond", 1)}


def test_a_phone_passed_around_is_sent_no_hand_until_its_player_asks(open_game, client, seeded):
    seeded(SEED)
    table, catalogue = open_game("poranduba", first_seat=0), current_catalogue()
    table.seat_in(client, 0)
    table.seat_in(client, 1)

    def named(path):
        return cards_named(html.unescape(client.get(table.page + path).text), catalogue)

    public = cards_in_sight(table.game, [], SPECTATOR)
    assert named("") <= public
    assert named("?seat=1") <= public
    assert public < named("?seat=0") <= cards_in_sight(table.game, [], 0)

    while table.game.to_act == 0:
        table.act("end" if "end" in table.game.legal_actions() else None)
    answer = client.get(f"{table.page}live/?from=0&seat=0").json()
    assert answer["seat"] is None
    assert "Pass the phone to Bia" in answer["frames"][-1]["html"]
    public = cards_in_sight(table.game, [], SPECTATOR)
    assert cards_named(json.dumps(answer, ensure_ascii=False), catalogue) <= public


def test_a_phone_passed_around_draws_the_curtain_when_a_seat_goes_to_the_computer(client, seeded):
    seeded(SEED)
    for leaver in (0, 1):  # One of them is on turn, and one is not.
        table = tapping.start(client, "poranduba", who1="here", name0="Ana", name1="Bia")
        taps = {"taps": [{"event_id": "e", "type": "hand_to_bot", "seat": leaver}]}
        address = f"{table.get_absolute_url()}taps/?seat={leaver}&from=0"
        answer = client.post(address, taps, content_type="application/json").json()
        assert f"Pass the phone to {NAMES[1 - leaver]}" in answer["frames"][-1]["html"]
        sent = json.dumps(answer, ensure_ascii=False) + tapping.page_of(client, table)
        public = cards_in_sight(StoredGame(table).game, [], SPECTATOR)
        assert cards_named(sent, current_catalogue()) <= public
        assert 'id="hand"' in tapping.page_of(client, table, f"?seat={1 - leaver}")


def test_no_screen_that_is_shown_to_a_friend_names_a_card(open_game, client, stranger):
    """The invitations, before and after the friend has come, and the code for watchers."""

    def shown(table, *paths):
        pages = [tapping.page_of(client, table, path) for path in paths]
        polled = client.get(f"{table.get_absolute_url()}invite/", headers={"HX-Request": "true"})
        return cards_named("".join([*pages, html.unescape(polled.text)]), current_catalogue())

    waiting = tapping.start(client, "poranduba", who1="invite")
    assert shown(waiting, "", "invite/", "share/", "live/") == set()
    for path in ("", "history/", "hint/"):
        told = client.get(f"/api/v1/tables/{waiting.pk}/{path}").text
        assert cards_named(told, current_catalogue()) == set()
    stranger.post(tapping.invitation(client, waiting))
    assert shown(waiting, "invite/", "share/") == set()
    assert shown(waiting, "") != set()

    # A table opened through the API is dealt at once. Its hand and its code never share a page.
    dealt = open_game("poranduba", ["Ana", {"name": "Bia", "invite": True}])
    dealt.seat_in(client, 0)
    client.get(urlsplit(dealt.opened["host_url"]).path)
    invitation = tapping.invitation(client, dealt.row)
    assert shown(dealt.row, "invite/", "share/") == set()
    board = tapping.page_of(client, dealt.row) + tapping.page_of(client, dealt.row, "live/")
    assert invitation not in board
    assert 'class="qr"' not in board


def test_a_daily_table_spoils_nothing_until_its_day_is_over(client, stranger, monkeypatch):
    table = tapping.table_at(client.post("/play/daily/", {"name": "Ana"}))
    paths = [table.get_absolute_url() + path for path in ("", "live/", "invite/", "cards/")]
    paths += [f"/api/v1/tables/{table.pk}/{path}" for path in ("", "history/")]

    def named():
        sent = "".join(html.unescape(stranger.get(path).text) for path in paths)
        return cards_named(sent, current_catalogue())

    assert named() == set()
    assert "Ana is playing today’s deal" in tapping.page_of(stranger, table)
    tapping.tap(client, table, type="concede")
    assert named() == set()
    assert "Ana has played today’s deal" in tapping.page_of(stranger, table)
    monkeypatch.setattr(daily, "is_over", lambda day: True)
    assert named() != set()
    assert "Ana gave up." in tapping.page_of(stranger, table)
    assert "Share your result" not in tapping.page_of(stranger, table)
