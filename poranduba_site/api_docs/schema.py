"""The OpenAPI description: what the views declare, and what holds for all of them."""

from functools import cache
from typing import Any

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator

from poranduba_site.api_docs import examples

_DESCRIPTION = """\
Cards, decks and live tables, as JSON. No account is needed.

Creating a deck or a table gives a `key`. Send it as `Authorization: Bearer <key>` to change what
you made. Every error has a `code` for programs and a `message` in the language of
`Accept-Language`.

The WebSocket `/ws/tables/<id>/` sends `{"version": n}` on connecting and after each change.
"""
_TAGS = {
    "cards": "The catalogue and its search.",
    "scan": "What a QR code stands for.",
    "decks": "Judging, saving, studying and sharing decks.",
    "deck-codes": "A whole deck in one short text.",
    "my-cards": "The values that a browser or an account has read from its own printed cards.",
    "collection": "The cards that a browser or an account owns.",
    "tables": "Trackers and played games.",
}
_MEANINGS = {
    "200": "Done.",
    "201": "Created.",
    "202": "Started; ask again for the result.",
    "204": "Done; there is no body.",
    "400": "The request cannot be read, or breaks a rule.",
    "403": "This takes another key.",
    "404": "There is no such thing, or it is private.",
    "409": "It clashes with the current state, such as a newer version.",
    "413": "The request is too large.",
    "415": "This call does not take that Content-Type.",
    "429": "Too many requests; see Retry-After.",
}


@cache
def openapi() -> dict[str, Any]:
    """Made once, since it takes as long as a hundred requests."""
    with translation.override("en"):
        schema: dict[str, Any] = SchemaGenerator().get_schema(public=True)
    schema["info"]["description"] = _DESCRIPTION
    schema["tags"] = [{"name": name, "description": text} for name, text in _TAGS.items()]
    for operations in schema["paths"].values():
        for operation in operations.values():
            _complete(operation)
    return schema


def _complete(operation: dict[str, Any]) -> None:
    if "summary" not in operation:
        first, _, rest = operation.pop("description", "").partition(". ")
        operation |= {"summary": first.removesuffix(".").replace("`", ""), "description": rest}
    # Without a key, a call is answered as it would be for any visitor.
    operation["security"] = [{"key": []}, {}]
    for status, response in operation["responses"].items():
        response["description"] = _MEANINGS[status]
    for parameter in operation.get("parameters", ()):
        if parameter["name"] in examples.BY_PARAMETER:
            parameter["example"] = examples.BY_PARAMETER[parameter["name"]]
    if body := examples.BY_OPERATION.get(operation["operationId"]):
        operation["requestBody"]["content"]["application/json"]["example"] = body
