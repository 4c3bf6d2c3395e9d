"""On PostgreSQL a deletion and a move really do run at once."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.calls import api, get
from tests.support.server import Server

TRIES = 25


def test_a_game_is_deleted_while_its_bots_move_and_someone_opens_invite(postgres):
    game = {"kind": "play", "game": "pindua", "players": [{"bot": "random"}] * 2}
    with Server(DATABASE_URL=postgres.new_database()) as server, ThreadPoolExecutor() as pool:
        for number in range(TRIES):
            table = api(server, "POST", "tables/", game).json()
            time.sleep(number / 1000)  # So that the deletion meets each step of a move.
            invite = pool.submit(get, server, f"/tables/{table['id']}/share/")
            deleted = api(server, "DELETE", f"tables/{table['id']}/", key=table["key"])
            assert deleted.status_code == 204
            assert invite.result().status_code in (200, 404)
        assert "Traceback" not in server.log
