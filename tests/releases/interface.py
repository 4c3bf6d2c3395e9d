"""What this checkout offers to outside programs: Python names, routes, flags and API fields.

`python -m tests.releases.interface` records it for a new release, as `interfaces/<release>.json`.
"""

import inspect
import json
import os
import re
from enum import EnumType
from importlib import import_module
from pathlib import Path

import django

HERE = Path(__file__).parent
OUR_PACKAGES = ("cards", "companion", "decks", "poranduba_site")


def public_names():
    """Each as `module:name`."""
    for line in (HERE / "public_names.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            module, names = line.split(":")
            yield from (f"{module}:{name}" for name in names.split())


def parameters(function):
    """As in a `def`, with `=` after an optional name: `["game", "/", "*", "seed="]`."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in found
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=0", "=").replace(",", " ").split()


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith(OUR_PACKAGES)


def python_names():
    """Each name and each public member of a class, with its parameters if it can be called."""
    names = {}
    for name in public_names():
        module, attribute = name.split(":")
        thing = getattr(import_module(module), attribute)
        # An enum's own parameters are the standard library's, and differ by Python version.
        is_called = callable(thing) and is_ours(thing) and not isinstance(thing, EnumType)
        names[name] = parameters(thing) if is_called else []
        if inspect.isclass(thing):
            for base in filter(is_ours, reversed(thing.__mro__)):
                own = {*vars(base), *inspect.get_annotations(base)}
                for member in own | set(getattr(base, "__members__", ())):
                    if not member.startswith("_"):
                        value = getattr(thing, member, None)
                        is_method = inspect.isroutine(value)
                        names[f"{name}.{member}"] = parameters(value) if is_method else []
    return names


def routes():
    from django.urls import get_resolver

    from companion.tables.routing import websocket_urlpatterns

    def walk(patterns, prefix):
        for pattern in patterns:
            route = prefix + str(pattern.pattern)
            if hasattr(pattern, "url_patterns"):
                yield from walk(pattern.url_patterns, route)
            else:
                yield re.sub(r"<(\w+):\w+>", r"<\1>", route)

    every = walk([*get_resolver().url_patterns, *websocket_urlpatterns], "")
    return [route for route in every if not route.startswith("admin/")]


def flags():
    from django.core.management import get_commands, load_command_class

    def walk(parser, command):
        yield command
        for action in parser._actions:
            for flag in action.option_strings or [f"<{action.dest}>"]:
                yield f"{command} {flag}"
            if isinstance(action.choices, dict):
                for word, subparser in action.choices.items():
                    yield from walk(subparser, f"{command} {word}")

    for name, app in get_commands().items():
        if app.startswith(OUR_PACKAGES):
            yield from walk(load_command_class(app, name).create_parser("poranduba", name), name)


def api_fields():
    """Named by their path from the call, so that renaming a serializer changes nothing."""
    from drf_spectacular.generators import SchemaGenerator

    schema = SchemaGenerator().get_schema(public=True)

    def walk(node, path, above=()):
        if (name := node.get("$ref")) and name not in above:
            named = schema["components"]["schemas"][name.rpartition("/")[2]]
            yield from walk(named, path, (*above, name))
        for field, inner in node.get("properties", {}).items():
            yield f"{path}.{field}"
            yield from walk(inner, f"{path}.{field}", above)
        ways = [way for key in ("allOf", "anyOf", "oneOf") for way in node.get(key, ())]
        media = [each.get("schema") for each in node.get("content", {}).values()]
        for inner in (*ways, *media, node.get("items"), node.get("additionalProperties")):
            if isinstance(inner, dict):
                yield from walk(inner, path, above)

    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            call = f"{method.upper()} {path}"
            yield call
            yield from (f"{call} ?{each['name']}" for each in operation.get("parameters", ()))
            yield from walk(operation.get("requestBody", {}), f"{call} body")
            for status, response in operation["responses"].items():
                yield from walk(response, f"{call} {status}")


LISTS = {"routes": routes, "flags": flags, "api": api_fields}


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from poranduba_site.environment import release

    interface = {part: sorted(set(read())) for part, read in LISTS.items()}
    interface["python"] = {name: " ".join(taken) for name, taken in sorted(python_names().items())}
    with (HERE / "interfaces" / f"{release()}.json").open("x", encoding="utf-8") as file:
        file.write(json.dumps(interface, indent=0) + "\n")


if __name__ == "__main__":
    main()
