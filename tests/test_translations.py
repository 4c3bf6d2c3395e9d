import re
from collections import defaultdict

from tests import translatable

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|{\w+}")


def test_every_marked_string_has_portuguese():
    assert translatable.missing_strings() == {}


def test_no_template_shows_unmarked_words():
    pages = [path for path in translatable.templates() if path.suffix == ".html"]
    found = {path.name: translatable.unmarked_text(path.read_text()) for path in pages}
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_unmarked_words_are_noticed():
    source = '<p title="Hello">{% translate "Fine" %} Oops {{ value }}</p><code>fine</code>'
    assert translatable.unmarked_text(source) == ["Hello", "Oops"]


def test_no_translation_is_left_unused():
    used = translatable.marked_strings()
    assert [(name, key) for key, _, name in translatable.translations() if key not in used] == []


def test_each_string_is_translated_in_one_file():
    files = defaultdict(list)
    for key, _, name in translatable.translations():
        files[key[:2]].append(name)
    assert {key: names for key, names in files.items() if len(names) > 1} == {}


def test_portuguese_keeps_the_placeholders():
    for (_, english, plural), forms, name in translatable.translations():
        expected = set(PLACEHOLDER.findall(plural or english))
        assert set(PLACEHOLDER.findall(forms[-1])) == expected, (name, english)
        assert set(PLACEHOLDER.findall(forms[0])) <= expected, (name, english)
