import pytest

from tests.support.open_tables import OpenGame, OpenTable


@pytest.fixture
def open_tracker(api):
    def open_one(game="pindua", players=("Ana", "Bia"), **options):
        return OpenTable(api, game, players, options)

    return open_one


@pytest.fixture
def pindua(open_tracker):
    return open_tracker()


@pytest.fixture
def open_game(api):
    def open_one(game="pindua", players=("Ana", "Bia"), **options):
        return OpenGame(api, game, players, options)

    return open_one


@pytest.fixture
def seeded(monkeypatch):
    """Call it with a seed, and the tables opened next are dealt from that."""

    def use(seed):
        monkeypatch.setattr("companion.play.opening.secret_seed", lambda: seed)

    return use
