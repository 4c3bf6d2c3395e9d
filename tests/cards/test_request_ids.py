import pytest

from cards.phrases import RefusalError
from cards.web.request_ids import checked_request_id, id_for
from tests.support.node import call_in_node


def test_a_phone_works_out_the_same_id_as_the_server():
    secrets = [f"{number:x>20}é" for number in range(200)]
    ids = call_in_node("offline/request-ids.js", "idFor", [[secret] for secret in secrets])
    assert ids == [id_for(secret) for secret in secrets]
    assert len(set(ids)) == len(secrets)


@pytest.mark.parametrize("sent", ["1", "x" * 129, 12345678901234567890, None])
def test_a_request_id_that_is_no_secret_is_refused(sent):
    with pytest.raises(RefusalError):
        checked_request_id(sent)
