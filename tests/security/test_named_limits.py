"""A refusal says what the limit is."""

import io
import json


def test_the_limits_on_a_request(client, api):
    json_body = json.dumps({"text": "a" * 2 * 1024 * 1024})
    answer = api.post("/api/v1/decks/validate/", json_body, content_type="application/json")
    assert "at most 2 MB" in answer.json()["message"]
    assert "at most 2.5 MB of text" in client.post("/scan/", {"text": "a" * 2_700_000}).text
    assert "at most 2500 fields" in client.get("/cards/?" + "a&" * 2501).text
    files = {"image": [io.BytesIO(b"a") for _ in range(101)]}
    assert "at most 100 files" in client.post("/scan/", files).text
    assert "at most 100 files" in api.post("/api/v1/scan/", files, format="multipart").text
