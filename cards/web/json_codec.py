"""JSON by msgspec, for the large documents of a table: it is several times faster than `json`."""

import json
from typing import Any

import msgspec
from django.http import HttpResponse
from django.utils.functional import Promise


def _as_text(value: object) -> str:
    if isinstance(value, str | Promise):  # marked safe, or translated lazily
        return str(value)[:]  # A slice is a plain `str`.
    raise TypeError(f"A {type(value).__name__} cannot be written as JSON.")


encode = msgspec.json.Encoder(enc_hook=_as_text).encode


def plain(value: object) -> Any:
    """What a reader of its JSON would get."""
    return msgspec.json.decode(encode(value))


def json_response(body: object) -> HttpResponse:
    return HttpResponse(encode(body), content_type="application/json")


class FieldEncoder(json.JSONEncoder):
    """For a `JSONField`."""

    def encode(self, o: Any) -> str:
        return encode(o).decode()


class FieldDecoder(json.JSONDecoder):
    def decode(self, s: str, *_: Any) -> Any:
        try:
            return msgspec.json.decode(s)
        except msgspec.DecodeError as error:  # Django expects the standard error.
            raise json.JSONDecodeError(str(error), s, 0) from error
