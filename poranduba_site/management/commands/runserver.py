from django.contrib.staticfiles.management.commands import runserver
from django.core.management import call_command

from cards.web import addresses


class Command(runserver.Command):
    help = "Django's development server, migrated first. It has no sockets, so tables poll."
    addr: str

    def check_migrations(self) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        addresses.listen_on(self.addr)
