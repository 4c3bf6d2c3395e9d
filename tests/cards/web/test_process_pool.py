import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from cards.phrases import RefusalError
from cards.web import process_pool
from cards.web.fair_queue import FairQueue, QueueFullError
from cards.web.process_pool import Job, JobError, Lane, OutOfMemoryError, OutOfTimeError
from tests.support import pool_jobs
from tests.support.server import CHECKOUT


@pytest.fixture(scope="module")
def lane():
    lane = Lane("test", children=1)
    yield lane
    lane.close()


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_a_refusal_comes_back_whole(lane):
    with pytest.raises(RefusalError, match="No thanks") as caught:
        Job(pool_jobs.refuse, lane, seconds=5).run()
    assert caught.value.status == 413


def test_catalogues_of_one_revision_are_told_apart(lane):
    job, cards = Job(pool_jobs.slugs, lane, seconds=5), list(bundled_catalogue().values())
    assert job.run(Catalogue(cards[:1])) == [cards[0].slug]
    assert job.run(Catalogue(cards[1:2])) == [cards[1].slug]


def test_a_job_ends_at_its_time_cap(lane):
    with pytest.raises(OutOfTimeError):
        Job(pool_jobs.spin, lane, seconds=0.05).run()


def test_a_job_that_sleeps_ends_by_the_clock(lane):
    with pytest.raises(OutOfTimeError):
        Job(time.sleep, lane, seconds=0.01).run(600)


def test_a_job_ends_at_its_memory_cap(lane):
    job = Job(pool_jobs.hold, lane, seconds=5, megabytes=20)
    assert job.run(10)
    with pytest.raises(OutOfMemoryError):
        job.run(40)


def test_a_child_is_kept_after_a_small_job_and_replaced_after_a_large_one(lane, monkeypatch):
    monkeypatch.setattr(process_pool, "LARGE_JOB_MEGABYTES", 80)
    job = Job(pool_jobs.hold, lane, seconds=5)
    first = job.run(1)
    assert job.run(80) == first
    assert job.run(1) != first
    assert not is_running(first)


def test_a_child_that_dies_is_replaced_whether_it_was_busy_or_idle(lane):
    with pytest.raises(JobError):
        Job(os._exit, lane, seconds=5).run(1)
    pid = Job(os.getpid, lane, seconds=5)
    os.kill(idle := pid.run(), signal.SIGKILL)
    assert pid.run() != idle


def test_an_idle_child_ends(monkeypatch):
    monkeypatch.setattr(process_pool, "IDLE_SECONDS", 0.05)
    pid = Job(os.getpid, Lane("test", children=1), seconds=5).run()
    eventually(lambda: not is_running(pid))


def test_one_address_with_many_jobs_does_not_hold_up_another(lane, tmp_path):
    first = Job(pool_jobs.wait_for, lane, seconds=5).submit("class", tmp_path / "go")
    eventually(first.running)
    clock = Job(time.monotonic_ns, lane, seconds=5)
    crowd, alone = [clock.submit("class") for _ in range(5)], clock.submit("home")
    (tmp_path / "go").touch()
    assert crowd[0].result() < alone.result() < crowd[1].result()


def test_a_busy_child_loads_no_django_and_ends_with_a_killed_server(tmp_path):
    program = tmp_path / "server.py"
    program.write_text(
        "import poranduba_site.command\n"
        "from pathlib import Path\n"
        "from cards.web.process_pool import GAMES, Job\n"
        "from tests.support import pool_jobs\n"
        "if __name__ == '__main__':\n"
        "    import django\n"
        "    assert not Job(pool_jobs.has_loaded, GAMES, 5).run('django')\n"
        "    Job(pool_jobs.wait_for, GAMES, 60).run(Path('never'))\n"
    )
    started, environment = tmp_path / "never.started", {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    with subprocess.Popen([sys.executable, program], cwd=tmp_path, env=environment) as server:
        eventually(lambda: server.poll() or (started.exists() and started.read_text()))
        server.kill()
    eventually(lambda: not is_running(int(started.read_text())))


def test_the_queue_is_bounded_for_each_client_and_in_all():
    queue = FairQueue(max_length=3, max_for_a_client=2)
    queue.add("a", 1), queue.add("a", 2)
    with pytest.raises(QueueFullError, match="2"):
        queue.add("a", 3)
    queue.add("b", 3)
    with pytest.raises(QueueFullError, match="3"):
        queue.add("c", 4)


@given(st.lists(st.sampled_from("abc"), max_size=12))
def test_the_queue_foretells_its_order(clients):
    queue = FairQueue(12, 12)
    for item, client in enumerate(clients):
        queue.add(client, item)
    foretold = sorted(range(len(clients)), key=queue.ahead_of)
    assert sorted(map(queue.ahead_of, foretold)) == list(range(len(clients)))
    assert [queue.pop() for _ in clients] == foretold
