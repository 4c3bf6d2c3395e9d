import pytest

from companion.tables import log
from companion.tables.access import Access
from companion.tables.models import Event, Role, Table


def test_a_new_table_has_its_address_key_and_state(pindua):
    assert pindua.opened["url"].endswith(pindua.page)
    assert pindua.key not in pindua.opened["url"]
    assert pindua.opened["version"] == 0
    assert (
        pindua.opened["state"].items()
        >= {"scores": [0, 0], "finished": False, "winners": [], "players": ["Ana", "Bia"]}.items()
    )
    assert pindua.key not in str(Table.objects.values().get()) + str(pindua.look())


def test_a_tap_raises_the_version_and_lists_what_the_next_would_add(pindua):
    answer = pindua.try_to("score", player=1, suns=5).json()
    assert (answer["version"], answer["state"]["scores"]) == (1, [0, 4])
    listed = {str(each["tap"]): each["adds"] for each in answer["state"]["changes"]}
    assert listed[str({"type": "score", "player": 0, "suns": 4})]["scores.0"] == 2


def test_a_repeated_event_succeeds_and_changes_nothing(pindua):
    pindua.send("score", event_id="once", player=0, suns=4)
    pindua.send("score", player=1, suns=3)
    assert pindua.send("score", event_id="once", player=0, suns=4)["scores"] == [2, 1]
    pindua.send("finish", event_id="end")
    assert pindua.send("finish", event_id="end")["finished"]
    assert pindua.send("score", event_id="once", player=0, suns=4)["scores"] == [2, 1]
    assert pindua.look()["version"] == 3


def test_two_taps_made_on_the_same_version_both_count(pindua):
    one, other = pindua.row, pindua.row
    tap = {"type": "score", "player": 0, "suns": 4}
    log.record(one, Access(Role.SCORER), {**tap, "event_id": "one"})
    log.record(other, Access(Role.SCORER), {**tap, "event_id": "other"})
    assert (pindua.look()["version"], pindua.look()["state"]["scores"]) == (2, [4, 0])


def test_finishing_ends_on_the_totals_and_refuses_later_taps(pindua):
    pindua.send("score", player=1, suns=3)
    assert pindua.send("finish")["winners"] == [1]
    assert pindua.refusal("score", player=0, suns=5) == (409, "finished")
    assert pindua.send("rename", player=1, name="Beatriz")["winners"] == [1]
    assert pindua.row.finished


@pytest.mark.parametrize(("key", "code"), [(None, "only_watching"), ("guess", "wrong_key")])
def test_only_the_key_changes_a_table(api, pindua, key, code):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    response = api.post(
        f"{pindua.url}events/", {"event_id": "a", "type": "finish"}, headers=headers
    )
    assert (response.status_code, response.json()["code"]) == (403, code)
    assert api.delete(pindua.url, headers=headers).status_code == 403
    assert pindua.look()["version"] == 0


def test_the_host_deletes_a_table_with_its_log(api, pindua):
    pindua.send("finish")
    response = api.delete(pindua.url, headers={"Authorization": f"Bearer {pindua.key}"})
    assert response.status_code == 204
    assert pindua.look()["code"] == "no_such_table"
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"kind": ["tracker"]}, "unknown_kind"),
        ({"game": "chess"}, "unknown_game"),
        ({"players": "Ana"}, "invalid_players"),
        ({"players": ["Ana"] * 7}, "invalid_players"),
        ({"players": ["Ana", {"bot": "steady"}]}, "invalid_players"),
        ({"players": ["Ana", {"name": "Bia", "invite": "yes"}]}, "invalid_players"),
        ({"players": ["Ana", 7]}, "invalid_name"),
        ({"players": ["Ana", " \u200b "]}, "invalid_name"),
        ({"players": ["Ana", "Bia\u202e"]}, "invalid_name"),
        ({"players": ["Ana", "b" * 41]}, "name_too_long"),
        ({"options": []}, "invalid_options"),
    ],
)
def test_a_bad_table_is_refused_by_name(api, fields, code):
    sent = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"], **fields}
    response = api.post("/api/v1/tables/", sent)
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert not Table.objects.exists()


def test_forty_characters_make_a_name_however_its_accents_are_written(open_tracker):
    table = open_tracker(players=["a\u0303" * 40, {"name": " Bia  Lima "}])
    assert table.opened["state"]["players"] == ["ã" * 40, "Bia Lima"]


@pytest.mark.parametrize(
    ("event_type", "fields"),
    [
        (["score"], {}),
        ("flame", {}),
        ("finish", {"event_id": 7}),
        ("finish", {"event_id": "e" * 201}),
        ("score", {"player": True, "suns": 4}),
        ("score", {"player": 10**30, "suns": 4}),
        ("undo", {"target": {}}),
        ("timer", {"seconds": -1}),
        ("coin", {"outcome": 2}),
    ],
)
def test_a_bad_event_names_its_field(pindua, event_type, fields):
    assert pindua.refusal(event_type, **fields) == (400, "invalid_field")


def test_the_ten_thousandth_event_is_the_last(pindua):
    Table.objects.update(version=9_999)
    pindua.send("score", event_id="last", player=0, suns=3)
    assert pindua.refusal("score", player=0, suns=3) == (409, "table_full")
    assert pindua.send("score", event_id="last", player=0, suns=3)["scores"] == [1, 0]


def test_tools_are_shared_and_change_no_score(pindua):
    pindua.send("score", event_id="tap", player=0, suns=3)
    assert {pindua.send("first_player")["draw"]["outcome"] for _ in range(30)} == {0, 1}
    assert pindua.send("coin", outcome=1)["draw"] == {"type": "coin", "outcome": 1}
    assert pindua.send("timer", seconds=60)["timer"]["seconds"] == 60
    state = pindua.send("timer", seconds=0)
    assert (state["timer"], state["scores"], state["undo"]["target"]) == (None, [1, 0], "tap")
