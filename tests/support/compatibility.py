"""Finds features that our oldest browsers lack, by MDN's published compatibility data.

It goes by names, so it can take one of our own for a browser's. `poranduba_site/fallbacks.toml`
lists each accepted use, with what happens where the feature is missing.
"""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tests.support.node import PACKAGE, STATIC

OLDEST = {"safari_ios": (15, 4), "chrome": (100,), "firefox": (115,)}
DATA = PACKAGE / "node_modules/@mdn/browser-compat-data/data.json"
ACCEPTED = PACKAGE / "fallbacks.toml"

_COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
# Syntax has no name to look for.
_SCRIPT_SYNTAX = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"(?m)^(?:(?:const|let) [^=\n]+= )?await ": "javascript.operators.await.top_level",
    r"\bstatic \{": "javascript.classes.static.initialization_blocks",
    r"\bwith \{ type:": "javascript.statements.import.import_attributes",
    r"beforeunload": "api.Window.beforeunload_event",
}
_STYLE_SYNTAX = {
    r"&|\{[^{}@]*;[^{};]*\{": "css.selectors.nesting",
    r"\dcq(?:[whib]|min|max)\b": "css.types.length.container_query_length_units",
    r"\d[dsl]v(?:[whib]|min|max)\b": "css.types.length.viewport_percentage_units_dynamic",
    r"\dlh\b": "css.types.length.lh",
    r"@media[^{]*[<>]": "css.at-rules.media.range_syntax",
}


@cache
def _data():
    return json.loads(DATA.read_text(encoding="utf-8"))


def _is_supported(feature) -> bool:
    def has(browser: str, oldest: tuple[int, ...]) -> bool:
        entries = feature["__compat"]["support"].get(browser, [])
        for entry in entries if isinstance(entries, list) else [entries]:
            added = str(entry["version_added"]).lstrip("≤")
            is_plain = added[0].isdigit() and not entry.keys() & {
                "flags",
                "prefix",
                "alternative_name",
            }
            if is_plain and tuple(map(int, added.split("."))) <= oldest:
                return True
        return False

    return "__compat" not in feature or all(has(*each) for each in OLDEST.items())


def _at(path: str):
    feature = _data()
    for step in path.split("."):
        feature = feature[step]
    return feature


def _children(feature):
    return [(name, child) for name, child in feature.items() if name != "__compat"]


@cache
def _script_names() -> tuple[set[str], set[str]]:
    """Missing globals and statics, and members of which no namesake is supported."""
    wholes, members = set(), defaultdict(list)
    for owner, feature in _children({**_at("api"), **_at("javascript.builtins")}):
        if not _is_supported(feature):
            wholes.add(owner)
            continue
        for name, member in _children(feature):
            members[name].append(_is_supported(member))
            if not _is_supported(member):
                wholes.add(f"{owner}.{name.removesuffix('_static')}")
    return wholes, {name for name, supported in members.items() if not any(supported)}


def _in_script(source: str) -> Iterator[str]:
    wholes, members = _script_names()
    yield from wholes.intersection(re.findall(r"\bnew (\w+)", source))
    yield from wholes.intersection(re.findall(r"(?<![\w.])(\w+\.\w+)", source))
    called_or_read = re.findall(r"\bnavigator\.(\w+)", source)
    yield from (name for name in called_or_read if f"Navigator.{name}" in wholes)
    yield from members.intersection(re.findall(r"\.(\w+)(?:\?\.)?\(", source))


def _in_style(source: str) -> Iterator[str]:
    properties = _at("css.properties")
    for name, value in re.findall(r"[{;]\s*([a-z][a-z-]*)\s*:([^;{}]*)(?=[;}])", source):
        # A phone has no cursor.
        feature = {} if name == "cursor" else properties.get(name, {})
        if not _is_supported(feature):
            yield name
            continue
        for word in re.findall(r"(?<![\w-])[a-z][a-z-]*", value):
            if not _is_supported(feature.get(word, {})):
                yield f"{name}: {word}"
    functions = {**_at("css.types"), **_at("css.types.color"), **_at("css.types.gradient")}
    for pattern, features, shown in (
        (r"(?<![\w:-])([a-z-]+)\(", functions, "{}()"),
        (r"::?([a-z][a-z-]*)(?=[^{};]*\{)", _at("css.selectors"), ":{}"),
        (r"@([a-z-]+)", _at("css.at-rules"), "@{}"),
    ):
        for name in re.findall(pattern, source):
            if not _is_supported(features.get(name, {})):
                yield shown.format(name)


def missing_features(source: str, suffix: str) -> set[str]:
    source = _COMMENT.sub("", source)
    find, syntax = (_in_style, _STYLE_SYNTAX) if suffix == ".css" else (_in_script, _SCRIPT_SYNTAX)
    written = (path for pattern, path in syntax.items() if re.search(pattern, source))
    return {
        *find(source),
        *(path.rpartition(".")[2] for path in written if not _is_supported(_at(path))),
    }


def faults() -> list[str]:
    accepted = tomllib.loads(ACCEPTED.read_text(encoding="utf-8"))
    uses = {
        (feature, path.relative_to(STATIC).as_posix())
        for path in (*STATIC.rglob("*.js"), *STATIC.rglob("*.css"))
        for feature in missing_features(path.read_text(encoding="utf-8"), path.suffix)
    }

    def is_accepted(feature: str, file: str) -> bool:
        return any(map(Path(file).match, accepted.get(feature, {}).get("in", ())))

    unused = accepted.keys() - {feature for feature, _ in uses}
    return [
        *(
            f"{file}: “{feature}” is missing on iOS 15.4, Chrome 100 or Firefox 115. "
            f"Give it a fallback, and list it in {ACCEPTED.name}."
            for feature, file in sorted(uses)
            if not is_accepted(feature, file)
        ),
        *(f"{ACCEPTED.name}: nothing uses “{feature}”." for feature in sorted(unused)),
    ]
