"""One recorded call: `method`, `path`, and perhaps `body`, `key` and `cookies`."""

import json
from http.cookies import SimpleCookie

from django.test import Client


def send(call):
    client = Client(headers={"Accept-Language": "en", "Host": "localhost"})
    client.cookies = SimpleCookie(call.get("cookies", {}))
    headers = {"Authorization": f"Bearer {call['key']}"} if call.get("key") else {}
    body = json.dumps(call["body"]) if "body" in call else ""
    return client.generic(call["method"], call["path"], body, "application/json", headers=headers)


def part_of(answer, model):
    """What `answer` has of `model`'s fields: a later release may add others."""
    if isinstance(answer, dict) and isinstance(model, dict) and model:
        return {name: part_of(answer[name], model[name]) for name in model if name in answer}
    if isinstance(answer, list) and isinstance(model, list) and len(answer) == len(model):
        return list(map(part_of, answer, model))
    return answer
