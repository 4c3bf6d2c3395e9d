"""Files made from sources: translations for the server and for scripts, and subset web fonts.

The wheel ships them ready. A checkout remakes them when their sources change, so no machine
needs `msgfmt`.
"""

import hashlib
import json
import os
import re
from ast import literal_eval
from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from pathlib import Path

PACKAGE = Path(__file__).parent
GENERATED = PACKAGE / "generated"
TRANSLATION_SOURCES = PACKAGE / "locale" / "pt_BR"
SCRIPTS = PACKAGE / "static" / "js"

FONTS = {
    "display": ("fontpkg_alegreya_sans", "AlegreyaSans-ExtraBold.ttf"),
    "text": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "text-bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}
LATIN_AND_PUNCTUATION = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "–—‘’“”•…−≤≥")]

_QUOTED = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_GETTEXT_CALL = re.compile(rf"\b([np]?)gettext\(\s*{_QUOTED}(?:,\s*{_QUOTED})?")


def fingerprint(paths: Iterable[Path], *more: str) -> str:
    digest = hashlib.sha256("\n".join(more).encode())
    for path in sorted(paths):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def refresh() -> None:
    sources = [*TRANSLATION_SOURCES.glob("*.po"), *SCRIPTS.rglob("*.js")]
    _remake_if_changed("translations", fingerprint(sources), _compile_translations)
    _remake_if_changed("fonts", fingerprint([Path(__file__)]), _subset_fonts)


def script_texts(source: str) -> Iterator[tuple[str | None, str, str]]:
    """The (context, English, English plural) of each call that a script makes to `i18n.js`."""
    for prefix, first, second in _GETTEXT_CALL.findall(source):
        if prefix == "p":
            yield literal_eval(first), literal_eval(second), ""
        else:
            yield None, literal_eval(first), literal_eval(second) if prefix == "n" else ""


def _remake_if_changed(name: str, current: str, make: Callable[[], None]) -> None:
    stamp = GENERATED / f"{name}.stamp"
    if not stamp.exists() or stamp.read_text() != current:
        make()
        stamp.write_text(current)


def _write_whole(path: Path, save: Callable[[str], object]) -> None:
    """Several processes may start at once; none may read half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = GENERATED / f"{os.getpid()}.draft"
    save(str(draft))
    draft.replace(path)


def _compile_translations() -> None:
    import polib

    merged = polib.POFile()
    merged.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Language": "pt_BR",
        # Brazilians write "0 cartas", so only one takes the singular.
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    entries = {
        (entry.msgctxt, entry.msgid, entry.msgid_plural): entry
        for source in sorted(TRANSLATION_SOURCES.glob("*.po"))
        for entry in polib.pofile(str(source), encoding="utf-8")
    }
    merged.extend(entries.values())
    _write_whole(GENERATED / "locale/pt_BR/LC_MESSAGES/django.mo", merged.save_as_mofile)

    used = {key for path in SCRIPTS.rglob("*.js") for key in script_texts(path.read_text("utf-8"))}
    forms = {
        entry.msgid_with_context: list(entry.msgstr_plural.values()) or [entry.msgstr]
        for key, entry in entries.items()
        if key in used and entry.translated()
    }
    module = f"export default {json.dumps(forms, ensure_ascii=False)};\n"
    _write_whole(
        GENERATED / "static/js/portuguese.js", lambda name: Path(name).write_text(module, "utf-8")
    )


def _subset_fonts() -> None:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    for role, (package, name) in FONTS.items():
        font = TTFont(str(files(package) / "files" / name))
        subsetter = subset.Subsetter(
            subset.Options(layout_features=["kern", "liga", "lnum", "tnum"], hinting=False)
        )
        subsetter.populate(unicodes=LATIN_AND_PUNCTUATION)
        subsetter.subset(font)
        font.flavor = "woff2"
        _write_whole(GENERATED / "static" / "fonts" / f"{role}.woff2", font.save)
