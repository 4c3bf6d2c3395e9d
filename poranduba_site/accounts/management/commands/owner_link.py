from typing import Any

from django.core.management import BaseCommand, CommandParser, call_command

from cards.web.addresses import served_origin
from poranduba_site.accounts.ownership import new_owner_path


class Command(BaseCommand):
    help = "Print a new one-time link that makes whoever opens it an owner of this site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="where the site is served")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(served_origin(port) + new_owner_path())
