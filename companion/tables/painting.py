"""Painted templates: one template draws a board on the server and on a phone.

Django renders such a template once for each language, which settles its words and icons. What
is left are these marks, as in Mustache, filled here and by `static/js/tables/painting.js`:

| `[[a.b]]`         | The value, escaped. `a.0` is the first item of a list |
| `[[=a]]`          | The value as JSON, escaped |
| `[[#a]]…[[/a]]`   | Once for each item of a list, or once for any other true value |
| `[[?a]]…[[/a]]`   | Once for a true value or a list with items, and names mean what they did |
| `[[^a]]…[[/a]]`   | Only for a false value or an empty list |
| `[[>a]]`          | The ready-made HTML that the value names in `pieces` |

No Mustache library is used, since a tracker must work on a site installed without npm.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

Node = str | tuple[str, str, list["Node"]]
"""Text, or a mark's sign, name and inner nodes."""

_MARK = re.compile(r"\[\[([#?^/=>]?)([\w.]+)]]")


def compile_template(name: str, constants: Mapping[str, Any]) -> list[Node]:
    marks = {"painted": True, "csrf_token": "[[csrf_token]]", "form_id": "[[form_id]]"}
    return parse(re.sub(r"\n\s*", "\n", render_to_string(name, {**constants, **marks})))


def parse(source: str) -> list[Node]:
    sections: list[tuple[str, list[Node]]] = [("", [])]
    first, *rest = _MARK.split(source)
    sections[0][1].append(first)
    for sign, name, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if sign != "/":
            inner: list[Node] = []
            sections[-1][1].append((sign, name, inner))
            if sign in ("#", "?", "^"):
                sections.append((name, inner))
        elif sections.pop()[0] != name:
            raise ValueError(f"[[/{name}]] closes no section.")
        sections[-1][1].append(text)
    if len(sections) > 1:
        raise ValueError(f"[[#{sections[-1][0]}]] is never closed.")
    return sections[0][1]


def paint(nodes: Sequence[Node], view: Mapping[str, Any], pieces: Mapping[str, str]) -> SafeString:
    return mark_safe("".join(_fill(nodes, [view], pieces)))  # every value has been escaped


def _fill(nodes: Sequence[Node], scopes: list[Any], pieces: Mapping[str, str]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            yield node
            continue
        sign, name, inner = node
        value = _look_up(name, scopes)
        items = value if isinstance(value, list) else [value] if value else []
        match sign:
            case "#":
                for item in items:
                    yield from _fill(inner, [item, *scopes], pieces)
            case "?" | "^" if bool(items) == (sign == "?"):
                yield from _fill(inner, scopes, pieces)
            case ">":
                yield pieces.get(value, "")
            case "=":
                yield escape(json.dumps(value, separators=(",", ":"), ensure_ascii=False))
            case "" if value is not None:
                yield escape(str(value))


def _look_up(name: str, scopes: list[Any]) -> Any:
    """The innermost section that has the name answers. `[[.]]` is the section's own value."""
    if name == ".":
        return scopes[0]
    steps = name.split(".")
    value = next((each for each in scopes if isinstance(each, dict) and steps[0] in each), None)
    for step in steps:
        if isinstance(value, list):
            value = value[int(step)] if int(step) < len(value) else None
        else:
            value = value.get(step) if value else None
    return value
