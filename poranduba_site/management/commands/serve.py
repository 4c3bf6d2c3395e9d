import io
import socket
from typing import Any

import qrcode
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections
from django.utils.translation import gettext as _

from cards.web import addresses
from poranduba_site.accounts.ownership import first_owner_path
from poranduba_site.static_files import collect_static_files

SHUTDOWN_SECONDS = 3


class Command(BaseCommand):
    help = "Migrate, load the cards and serve the site."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="more than one needs REDIS_URL")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError(_("--workers must be 1 or more."))
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                _(
                    "Several workers need REDIS_URL: without Redis, a tap handled by one worker "
                    "would not reach the phones connected to another."
                )
            )
        refuse_unusable_port(host, port)
        call_command("migrate", interactive=False, verbosity=0)
        collect_static_files()
        addresses.listen_on(host)
        self.announce(addresses.served_origin(port))
        connections.close_all()
        uvicorn.run(
            "poranduba_site.asgi:application",
            host=host,
            port=port,
            workers=workers,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=1024,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )

    def announce(self, origin: str) -> None:
        code = qrcode.QRCode(border=2)
        code.add_data(f"{origin}/")
        drawing = io.StringIO()
        code.print_ascii(drawing, invert=True)
        self.stdout.write(drawing.getvalue())
        self.stdout.write(_("Poranduba is at %(address)s") % {"address": f"{origin}/"})
        if owner_path := first_owner_path():
            invitation = _("To become its owner and enter the printed values, open once: %(link)s")
            self.stdout.write(invitation % {"link": origin + owner_path})
        self.stdout.write(_("Data folder: %(folder)s") % {"folder": settings.DATA_DIR})
        self.stdout.write(_("Press Ctrl+C to stop."))
        self.stdout.flush()


def refuse_unusable_port(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            _("Cannot listen on %(host)s, port %(port)s: %(cause)s. Try another --port.")
            % {"host": host, "port": port, "cause": error}
        ) from error
