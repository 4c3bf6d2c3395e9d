import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.card_files.rows import MAX_BYTES
from cards.card_files.writing import as_csv, as_json
from cards.owner.changes import CardChange
from cards.owner.draft import newest_catalogue
from cards.owner.importing import preview_file, publish_cards
from cards.phrases import RefusalError
from cards.web.language import say


class Command(BaseCommand):
    help = "Export the catalogue as CSV or JSON, or import corrections from such a file."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", choices=("export", "import"))
        parser.add_argument(
            "file", type=Path, help="a .csv or .json file; import also reads .xlsx and .ods"
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="import: show the changes and publish nothing"
        )
        parser.add_argument(
            "--portuguese", action="store_true", help="export: CSV in Portuguese, with semicolons"
        )

    def handle(self, *args: Any, action: str, file: Path, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        try:
            if action == "export":
                self._export(file, options["portuguese"])
            else:
                self._import(file, options["dry_run"])
        except RefusalError as refusal:
            raise CommandError(say(refusal.reason)) from refusal
        except OSError as error:
            message = _("Cannot open %(file)s: %(cause)s.")
            raise CommandError(message % {"file": file, "cause": error.strerror}) from error

    def _export(self, file: Path, portuguese: bool) -> None:
        suffix = file.suffix.lower()
        if suffix not in (".csv", ".json"):
            raise CommandError(_("Give the file a name that ends in .csv or .json."))
        catalogue = newest_catalogue()
        is_json = suffix == ".json"
        file.write_bytes(
            as_json(catalogue) if is_json else as_csv(catalogue, portuguese=portuguese)
        )
        self._print(
            _("Wrote the %(count)s cards of revision %(number)s to %(file)s.")
            % {"count": len(catalogue), "number": catalogue.revision, "file": file}
        )

    def _import(self, file: Path, dry_run: bool) -> None:
        with file.open("rb") as stream:
            preview = preview_file(stream.read(MAX_BYTES + 1))
        reading = preview.reading
        for notice in reading.notices:
            self._print(say(notice.message))
        if reading.errors:
            errors = (say(error.message) for error in reading.errors)
            raise CommandError("\n".join([_("Nothing was imported."), *errors]))
        for change in preview.changes:
            self._print("\n".join(_described(change)))
        count = len(preview.changes)
        if not count:
            self._print(_("This file changes nothing."))
        elif dry_run:
            message = ngettext(
                "%(count)s card would change. Nothing was published.",
                "%(count)s cards would change. Nothing was published.",
                count,
            )
            self._print(message % {"count": count})
        else:
            published = publish_cards(reading.cards.values(), file.name, preview.before.revision)
            self._print(_("Revision %(number)s is live.") % {"number": published.revision})

    def _print(self, text: str) -> None:
        # A Windows pipe cannot encode every character of a card's note.
        encoding = sys.stdout.encoding or "utf-8"
        self.stdout.write(text.encode(encoding, "replace").decode(encoding))


def _described(change: CardChange) -> Iterator[str]:
    yield f"{change.card.name} ({change.card.slug})" + f" [{_('New card')}]" * change.is_new
    for value in change.values:
        yield f"  {value.label}: {value.before} -> {value.after}"
    if change.confirmed:
        yield "  " + _("Confirmed as they were: %(names)s") % {"names": ", ".join(change.confirmed)}
