from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from poranduba_site.operations.backup import back_up
from poranduba_site.operations.terminal import explaining_faults


class Command(BaseCommand):
    help = "Save everything stored, the site's secret included, to one file. Works while serving."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="such as poranduba.jsonl.gz")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.parent.is_dir():
            raise CommandError(_("There is no folder %(folder)s.") % {"folder": file.parent})
        with explaining_faults():
            count = back_up(file.resolve())
        self.stdout.write(
            _("Saved %(count)s rows to %(file)s. It holds the site's secret: keep it private.")
            % {"count": count, "file": file}
        )
