"""import-linter sees imports. This sees the other ways up: templates, tags, URL names, settings."""

import ast
import re
from pathlib import Path

import pytest
from django.urls import URLResolver, get_resolver

ROOT = Path(__file__).parent.parent
LAYERS = ("cards", "decks", "companion", "poranduba_site")
# What a lower app's page may take from the top: the frame, the shared parts, and signing in.
FRAME = re.compile(r"base\.html|components/|admin/|account_login")
SHARED_ROUTES = ("", "api", "admin")


def layer_of_template(name):
    folder = name.partition("/")[0]
    if folder in LAYERS[:2]:
        return folder
    return "companion" if (ROOT / "companion" / folder).is_dir() else "poranduba_site"


def routes(patterns, prefix="", namespace=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else ""
            yield from routes(pattern.url_patterns, route, namespace + inner)
        else:
            yield route, f"{namespace}{pattern.name}", pattern.lookup_str.partition(".")[0]


def names_by_layer():
    """Each template, tag library, URL name and first segment of a path, with its layer."""
    templates = (path.relative_to(ROOT / "templates") for path in ROOT.glob("templates/**/*.html"))
    names = {name.as_posix(): layer_of_template(name.as_posix()) for name in templates}
    for layer in reversed(LAYERS):
        names |= {f"load {tags.stem}": layer for tags in (ROOT / layer).rglob("templatetags/*.py")}
        for route, name, owner in routes(get_resolver().url_patterns):
            if owner == layer:
                names[name if ":" in name else f"url {name}"] = layer
                if (segment := route.partition("/")[0]) not in SHARED_ROUTES:
                    names[f"/{segment}/"] = layer
    return {name: layer for name, layer in names.items() if not FRAME.search(name)}


def named_in(path):
    text = path.read_text()
    if path.suffix == ".py":
        nodes = ast.walk(ast.parse(text))
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    else:
        texts = re.findall(r"""(?=["']([^"'\s]+)["'{])""", text)
        loaded = " ".join(re.findall(r"{% load (.*?) %}", text))
        yield from (f"load {library}" for library in loaded.split())
    bare_names = re.findall(r"""(?:{% url |reverse\(|redirect\()["'](\w+)["']""", text)
    yield from (f"url {name}" for name in bare_names)
    for each in texts:
        yield each.partition("#")[0]
        yield from re.findall(r"^/[\w-]+/", each)
        if module := re.fullmatch(rf"({'|'.join(LAYERS)})(\.\w+){{2,}}", each):
            yield f"module {module[1]}"


def reaches_up(layer, paths):
    names = names_by_layer() | {f"module {each}": each for each in LAYERS}
    higher = LAYERS[LAYERS.index(layer) + 1 :]
    return [
        (path.name, name) for path in paths for name in named_in(path) if names.get(name) in higher
    ]


@pytest.mark.parametrize("layer", LAYERS[:2])
def test_no_lower_app_names_a_higher_one(layer):
    paths = [*(ROOT / layer).rglob("*.py"), *(ROOT / "templates" / layer).rglob("*.html")]
    assert reaches_up(layer, paths) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("page.html", '{% include "decks/catalogue_impact.html" %}'),
        ("page.html", "{% load catalogue_impact %}"),
        ("page.html", "<a href=\"{% url 'decks:gallery' %}\">"),
        ("page.html", '<a href="/rules/poranduba/#effect-{{ value }}">'),
        ("view.py", 'reverse("home")'),
        ("view.py", 'import_string("decks.services.gallery")'),
    ],
)
def test_each_way_up_is_noticed(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert reaches_up("cards", [tmp_path / name])


def test_no_setting_hands_a_lower_app_the_name_of_a_higher_one(settings):
    """Lower apps read only plain values; what they must call is wired in `wiring.py`."""
    sources = [path.read_text() for layer in LAYERS[:2] for path in (ROOT / layer).rglob("*.py")]
    read = set(re.findall(r"\bsettings\.([A-Z_]+)", "".join(sources)))
    modules = re.compile(rf"({'|'.join(LAYERS[1:])})\.\w")
    assert [name for name in read if modules.search(str(getattr(settings, name)))] == []
