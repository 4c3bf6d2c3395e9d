import pytest

from cards.phrases import RefusalError
from cards.web import limits
from cards.web.limits import Limit

TWICE = Limit("test", times=2, seconds=60)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [6000 + 45]
    monkeypatch.setattr(limits.time, "time", lambda: now[0])
    return now


def test_past_the_limit_comes_a_refusal_that_says_how_long_to_wait(clock):
    TWICE.check_address("192.0.2.1")
    TWICE.check_address("192.0.2.1")
    with pytest.raises(RefusalError, match="15 seconds") as refusal:
        TWICE.check_address("192.0.2.1")
    assert refusal.value.status == 429
    assert limits.retry_headers(refusal.value) == {"Retry-After": "15"}

    TWICE.check_address("192.0.2.2")
    clock[0] += 15
    TWICE.check_address("192.0.2.1")


def test_one_ipv6_subscriber_cannot_pass_for_many():
    TWICE.check_address("2001:db8::1")
    TWICE.check_address("2001:db8::2")
    with pytest.raises(RefusalError):
        TWICE.check_address("2001:db8::3")
