"""The names and shapes that outside programs rely on. Add to them freely; rename nothing."""

import re
from itertools import count

import pytest

from decks.starter import starter_deck
from tests.support.photos import saved, table_photo

ICONS = {
    *("pause", "search", "double_play", "enchantment", "fated_burden", "persistence"),
    *("partnership", "protection", "evil_eye", "rescue", "return", "swap"),
}
CARD_FIELDS = {
    *("slug", "name", "category", "element", "master", "strength", "health", "icons"),
    *("challenge_kind", "provisional", "url"),
}
CHALLENGE_FIELDS = {"target", "elements", "task", "condition", "effect"}
_event_ids = count()


@pytest.fixture
def call(api):
    def send(method, path, body=None, key=None, status=200):
        api.cookies.clear()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        response = getattr(api, method.lower())(f"/api/v1/{path}", body, headers=headers)
        assert response.status_code == status, response.content
        if status == 204:
            return None
        assert response["Content-Type"] == "application/json"
        if status >= 400:
            assert isinstance(response.json()["code"], str)
            assert response.json()["message"]
        return response.json()

    return send


@pytest.fixture
def open_table(call):
    def open_one(kind, game, players=("Ana", "Bia"), **options):
        sent = {"kind": kind, "game": game, "players": list(players), "options": options}
        table = call("POST", "tables/", sent, status=201)
        assert {"id", "url", "key", "version", "state"} <= set(table)

        def send(event_type, key=table["key"], status=200, **fields):
            event = {"event_id": f"Event #{next(_event_ids)} ✓", "type": event_type, **fields}
            return call("POST", f"tables/{table['id']}/events/", event, key, status)

        return table, send

    return open_one


def test_cards(call):
    listed = call("GET", "cards/")
    assert set(listed) == {"count", "next", "previous", "results"}
    cards = listed["results"]
    assert listed["count"] == len(cards)
    assert all(set(card) >= CARD_FIELDS for card in cards)
    assert {card["category"] for card in cards} == {"folk", "wonder", "lore", "challenge"}
    assert {icon for card in cards for icon in card["icons"]} == ICONS
    assert any(card["icons"] == [] for card in cards if card["category"] == "folk")
    assert all(bool(card["challenge_kind"]) == (card["category"] == "challenge") for card in cards)
    assert all(set(card["provisional"]) <= {*card, *CHALLENGE_FIELDS} for card in cards)

    found = call("GET", "cards/?q=boitata")["results"][0]
    assert (found["name"], found["url"]) == ("Boitatá", "http://testserver/cards/boitata/")
    assert call("GET", "cards/boitata/").items() >= found.items()
    call("GET", "cards/cuca/", status=404)


def test_scanning(call, api):
    assert call("POST", "scan/", {"text": "https://any.test/c/boitata"})["cards"] == ["boitata"]
    assert call("POST", "scan/", {"text": "nothing of ours"})["cards"] == []
    call("POST", "scan/", {}, status=400)
    photo = saved(table_photo(["http://any.test/c/boitata"] * 2, size=(1000, 500)))
    seen = api.post("/api/v1/scan/", {"image": photo}, format="multipart").json()
    assert seen["cards"] == ["boitata", "boitata"]


def test_verdicts(call):
    legal = call("POST", "decks/validate/", {"cards": starter_deck()})
    assert (legal["legal"], legal["problems"], legal["unread"]) == (True, [], [])
    assert "provisional_data" in [notice["code"] for notice in legal["notices"]]

    verdict = call("POST", "decks/validate/", {"text": "4 Boitatá\n\n2 Boitatta"})
    assert (verdict["legal"], verdict["cards"]) == (False, {"boitata": 4})
    problems = {problem["code"]: problem for problem in verdict["problems"]}
    assert {"deck_size", "too_few_normal", "challenge_deck_size", "too_few_of_kind"} < set(problems)
    copies = {"cards": ["boitata"], "subject": "boitata", "found": 4, "limit": 3}
    assert problems["too_many_copies"].items() >= copies.items()
    (unread,) = verdict["unread"]
    assert (unread["line"], unread["text"], unread["suggestions"][0]) == (
        3,
        "2 Boitatta",
        "boitata",
    )
    assert all(each["message"] for each in (unread, *problems.values(), *legal["notices"]))

    tripled = call("POST", "decks/validate/", {"cards": dict.fromkeys(starter_deck(), 3)})
    codes = {problem["code"] for problem in tripled["problems"]}
    assert codes >= {"too_many_with_icon", "too_many_masters"}

    unknown = call("POST", "decks/validate/", {"cards": {**starter_deck(), "cuca": 1}})
    assert (unknown["legal"], unknown["unread"][0]["line"]) == (False, None)


@pytest.mark.parametrize("listed", [{"cards": {"boitata": 2}}, {"text": "2 Boitatá"}])
def test_a_decks_life(call, client, listed):
    made = call("POST", "decks/", {"name": "Roda", **listed}, status=201)
    assert {"id", "url", "key", "version", "code", "cards", "verdict"} <= set(made)
    assert (made["cards"], made["verdict"]["legal"]) == ({"boitata": 2}, False)
    assert "Roda" in client.get(made["url"]).text
    assert call("POST", "decks/validate/", {"text": made["code"]})["cards"] == made["cards"]

    path, key = f"decks/{made['id']}/", made["key"]
    change = {"cards": {"boitata": 3}, "version": made["version"]}
    call("PATCH", path, change, status=403)
    call("PATCH", path, {"name": "No version"}, key, status=400)
    changed = call("PATCH", path, change, key)
    assert (changed["cards"], changed["version"]) == ({"boitata": 3}, made["version"] + 1)
    call("PATCH", path, change, key, status=409)
    for answer in (changed, call("GET", path), call("GET", path, key=key)):
        assert answer["cards"] == {"boitata": 3}
        assert key not in str(answer)

    call("DELETE", path, {"version": made["version"]}, key, status=409)
    call("DELETE", path, {"version": changed["version"]}, key, status=204)
    call("GET", path, key=key, status=404)


def test_any_tracker(call, open_table):
    table, send = open_table("tracker", "pindua")
    assert table["state"].items() >= {"scores": [0, 0], "finished": False, "winners": []}.items()
    first = send("score", event_id="first", player=0, suns=4)
    points = first["state"]["scores"][0]
    assert (points > 0, first["version"]) == (True, table["version"] + 1)
    assert send("score", event_id="first", player=0, suns=4) == first
    send("score", player=1, suns=4)
    assert send("undo", target="first")["state"]["scores"] == [0, points]
    assert send("redo", target="first")["state"]["scores"] == [points, points]
    send("score", player=1, suns=4)
    assert send("undo")["state"]["scores"] == [points, points]
    assert send("redo")["state"]["scores"] == [points, 2 * points]
    send("score", player=2, suns=4, status=400)
    send("score", player=0, suns=4, key=None, status=403)
    ended = send("finish")
    assert (ended["state"]["finished"], ended["state"]["winners"]) == (True, [1])
    assert call("GET", f"tables/{table['id']}/") == ended


def test_the_pin_pon_tracker(open_table):
    table, send = open_table("tracker", "pinpon")
    assert (table["state"]["fire"], table["state"]["outcome"]) == (1, None)
    assert send("flame")["state"]["fire"] == 2
    assert send("arrive")["state"]["outcome"] == "won"
    state = send("undo")["state"]
    while not state["finished"]:
        state = send("flame")["state"]
    assert (state["outcome"], state["winners"]) == ("lost", [])


def test_the_poranduba_tracker(open_table):
    table, send = open_table("tracker", "poranduba", ["Ana", "Bia", "Caio", "Davi"], mode="teams")
    assert table["state"].items() >= {"won": [0, 0], "turn": 1, "solo_score": None}.items()
    assert send("challenge_won", player=3)["state"]["won"] == [0, 1]
    assert send("end_turn")["state"]["turn"] == 2

    _, send = open_table("tracker", "poranduba", ["Ana"], mode="solo")
    while not (state := send("challenge_won", player=0)["state"])["finished"]:
        pass
    assert isinstance(state["solo_score"], int)


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("pindua", {"match_to": 10}, {"table", "hand", "shared", "scores", "pile"}),
        ("pinpon", {}, {"road", "die", "engine", "fire"}),
        (
            "poranduba",
            {"mode": "standard", "decks": [starter_deck()], "deck_of_seat": [0, 0]},
            {"turn", "active_seat", "seats"},
        ),
    ],
)
def test_a_played_game(call, open_table, game, options, shown):
    table, send = open_table("play", game, first_seat=1, **options)
    path, (waiting, acting) = f"tables/{table['id']}/", table["seat_keys"]
    seen = call("GET", path, key=acting)
    assert set(seen["state"]) >= shown
    assert seen["state"]["finished"] is False
    assert not any(call("GET", path, key=key).get("actions") for key in (waiting, None))

    move = {"action": seen["actions"][0], "version": seen["version"]}
    send("action", key=waiting, status=403, **move)
    send("action", key=acting, status=400, action="fly", version=seen["version"])
    moved = send("action", key=acting, event_id="once", **move)
    assert moved["version"] == seen["version"] + 1
    assert send("action", key=acting, event_id="once", **move) == moved
    send("action", key=acting, status=409, **move)


def test_each_games_view(call, open_table):
    def view(game):
        table, _ = open_table("play", game, first_seat=0)
        return call("GET", f"tables/{table['id']}/", key=table["seat_keys"][0])

    pindua = view("pindua")
    assert all(re.fullmatch(r"flip:\d|flip-all|swap:\d:\d", each) for each in pindua["actions"])
    assert re.fullmatch("[RY]{5}", pindua["state"]["table"])
    assert isinstance(pindua["state"]["pile"], int)

    pinpon = view("pinpon")
    assert (pinpon["actions"], pinpon["state"]["engine"]) == (["roll"], -1)
    assert [set(tile) >= {"colours", "open"} for tile in pinpon["state"]["road"]] == [True] * 12

    own, other = view("poranduba")["state"]["seats"]
    assert set(own) >= {"field", "beleleu", "hand", "hand_count", "deck_count", "won"}
    assert [set(card) >= {"id", "slug"} for card in own["hand"]] == [True] * own["hand_count"]
    assert other["hand"] is None


def test_bots_and_invitations(call, open_table):
    players = ["Ana", {"bot": "random"}, {"name": "Bia", "invite": True}]
    table, _ = open_table("play", "pindua", players)
    assert [key is not None for key in table["seat_keys"]] == [True, False, False]
    claim = table["invites"][2].removeprefix("http://testserver/")
    key = call("POST", claim)["key"]
    assert call("GET", f"tables/{table['id']}/", key=key)["state"]["hand"]
    assert key not in str(call("GET", f"tables/{table['id']}/", key=table["key"]))
    call("POST", claim, status=409)


def test_errors_and_the_schema(call, api):
    call("GET", "nowhere/", status=404)
    call("PUT", "cards/", status=405)
    call("POST", "tables/", [], status=400)
    call("GET", "tables/nowhere/", status=404)
    for kind, status in (("application/json", 400), ("text/plain", 415)):
        answer = api.post("/api/v1/decks/", "{", content_type=kind)
        assert (answer.status_code, set(answer.json())) == (status, {"code", "message"})
    assert call("GET", "schema/")["openapi"].startswith("3.")
