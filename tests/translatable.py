"""Finds the strings that need Portuguese.

`python -m tests.translatable [PATH...]` prints the missing ones, ready to paste into a .po file.
"""

import ast
import io
import os
import re
import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import django
import polib
from babel.messages.extract import extract_python
from django.utils.translation.template import templatize

from poranduba_site.generated_files import SCRIPTS, TRANSLATION_SOURCES, script_texts

ROOT = Path(__file__).parent.parent
PACKAGES = ("cards", "companion", "decks", "poranduba_site")
# For each marking function, what its leading arguments are.
ARGUMENTS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "Phrase"), ("id",)),
    **dict.fromkeys(("ngettext", "ngettext_lazy", "PluralPhrase"), ("id", "plural")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", "id")),
    **dict.fromkeys(("npgettext", "npgettext_lazy"), ("context", "id", "plural")),
}
SAME_IN_BOTH = re.compile(r"Poranduba|Pindua|Pin Pon|Beleléu|Cartas de Cultura|\b[A-Z]{2,4}\b")


def templates():
    return sorted(path for path in (ROOT / "templates").rglob("*") if path.is_file())


def _calls_in_python(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            yield name, [a.value if isinstance(a, ast.Constant) else None for a in node.args]


def _calls_in_template(source):
    # What Django makes of a template only looks like Python, so Babel's tokenizer reads it.
    lines = "\n".join(line.strip() for line in templatize(source).splitlines())
    for _, name, values, _ in extract_python(io.BytesIO(lines.encode()), ARGUMENTS, (), {}):
        yield name, values if isinstance(values, tuple) else [values]


@cache
def marked_strings():
    """{(context, English, English plural): the first file that uses it}"""
    sources = [(p, _calls_in_python) for name in PACKAGES for p in (ROOT / name).rglob("*.py")]
    found = {}
    for path, calls in [*sources, *((path, _calls_in_template) for path in templates())]:
        for name, values in calls(path.read_text()):
            call = dict(zip(ARGUMENTS.get(name, ()), values, strict=False))
            if isinstance(call.get("id"), str):
                key = (call.get("context"), call["id"], call.get("plural") or "")
                found.setdefault(key, path.relative_to(ROOT))
    for path in SCRIPTS.rglob("*.js"):
        for key in script_texts(path.read_text()):
            found.setdefault(key, path.relative_to(ROOT))
    return found


@cache
def translations():
    """[(key, Portuguese forms, file name)]"""
    return [
        (
            (entry.msgctxt, entry.msgid, entry.msgid_plural),
            tuple(entry.msgstr_plural.values()) or (entry.msgstr,),
            path.name,
        )
        for path in sorted(TRANSLATION_SOURCES.glob("*.po"))
        for entry in polib.pofile(str(path), encoding="utf-8")
        if not entry.obsolete and not entry.fuzzy
    ]


def missing_strings():
    translated = {key for key, forms, _ in translations() if all(forms)}
    return {key: path for key, path in marked_strings().items() if key not in translated}


class _VisibleText(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []
        self.exempt_until = None

    def handle_starttag(self, tag, attributes):
        if self.exempt_until:
            return
        if tag in ("code", "kbd", "pre", "script") or ("translate", "no") in attributes:
            self.exempt_until = None if tag in ("img", "input") else tag
            return
        spoken = ("alt", "aria-label", "placeholder", "title")
        self.texts += [value for name, value in attributes if name in spoken and value]

    def handle_endtag(self, tag):
        if tag == self.exempt_until:
            self.exempt_until = None

    def handle_data(self, data):
        if not self.exempt_until:
            self.texts.append(data)


def unmarked_text(source):
    """Words that a template shows without translating them; `translate="no"` exempts an element."""
    for pattern in (
        r"{%\s*(blocktranslate|blocktrans|comment)\b.*?{%\s*end\1\s*%}",
        r"{%\s*block (body|page)_class\s*%}.*?{%\s*endblock.*?%}",
        r"\[\[[#?^/=>]?[\w.{} ]+]]",
        r"{%.*?%}|{{.*?}}|{#.*?#}",
    ):
        source = re.sub(pattern, " ", source, flags=re.DOTALL)
    parser = _VisibleText()
    parser.feed(source)
    parser.close()
    return [t.strip() for t in parser.texts if re.search(r"[^\W\d_]{3}", SAME_IN_BOTH.sub("", t))]


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    wanted = tuple(sys.argv[1:]) or ("",)
    for (context, english, plural), path in missing_strings().items():
        if str(path).startswith(wanted):
            forms = {"msgid_plural": plural, "msgstr_plural": {0: "", 1: ""}} if plural else {}
            print(polib.POEntry(msgctxt=context, msgid=english, **forms).__unicode__(wrapwidth=0))
    for path in templates():
        if str(path.relative_to(ROOT)).startswith(wanted) and path.suffix == ".html":
            for text in unmarked_text(path.read_text()):
                print(f"# Not marked for translation in {path.relative_to(ROOT)}: {text!r}")
