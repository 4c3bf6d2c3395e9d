from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from poranduba_site import environment
from poranduba_site.operations.restore import restore
from poranduba_site.operations.terminal import explaining_faults


class Command(BaseCommand):
    help = "Load a backup, all or nothing, and check every value. Stop the servers first."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", "--force", action="store_true", help="overwrite the data that is there"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with explaining_faults():
            restored = restore(file, replace=replace)
        if restored.replaced_data:
            self.stdout.write(
                _("What was here before is in %(file)s.") % {"file": restored.replaced_data}
            )
        self.stdout.write(
            _("Restored and checked %(count)s rows, saved at %(time)s. Start the servers again.")
            % {"count": restored.row_count, "time": restored.header.made_at}
        )
        if environment.secret_key() != restored.header.secret:
            self.stderr.write(
                _(
                    "PORANDUBA_SECRET_KEY is not the backup's secret, which is now in %(file)s. "
                    "Unless you use that one, everyone is signed out and invitations stop working."
                )
                % {"file": environment.secret_path()}
            )
