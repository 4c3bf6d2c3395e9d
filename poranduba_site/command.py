"""The `poranduba` command: Django's management commands, with dashes allowed in their names."""

import io
import locale
import os
import sys

USAGE = """\
usage: poranduba COMMAND [--help]

  serve        migrate, load the cards and serve the site
  check-deck   judge a deck list
  simulate     play computer players against each other
  cards        export or import the catalogue
  owner-link   print a one-time link to become the site's owner
  backup       save everything stored to one file
  restore      load a backup

Any other word goes to Django's management commands; `poranduba help` lists them."""

NEED_NO_DATA_FOLDER = {"check_deck", "simulate", "help"}


def main() -> None:
    # Imported here, because each child of the process pool imports this module again.
    from importlib.metadata import version

    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.utils import translation

    from poranduba_site.environment import make_data_folder

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A terminal or a log that is not UTF-8.
    arguments = sys.argv[1:]
    if not arguments or arguments[0] in ("-h", "--help"):
        print(USAGE)
        return
    if arguments[0] == "--version":
        print(version("poranduba"))
        return
    name = arguments[0].replace("-", "_")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poranduba_site.settings")
    try:
        if name not in NEED_NO_DATA_FOLDER:
            make_data_folder()
        django.setup()
        translation.activate(terminal_language())
        execute_from_command_line([sys.argv[0], name, *arguments[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"poranduba: {error}")


def terminal_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    chosen = next(filter(None, [*names, locale.getlocale()[0]]), "")
    return "pt-br" if chosen.lower().startswith(("pt", "portuguese")) else "en"
