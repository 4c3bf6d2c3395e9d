import io
import socket
import sys
from contextlib import ExitStack, suppress
from typing import Any
from urllib.parse import urlsplit

import qrcode
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection, connections
from django.utils.translation import gettext as _

from cards.web import addresses
from poranduba_site import environment
from poranduba_site.accounts.ownership import first_owner_path
from poranduba_site.operations import data_folder, schema, shared_secret
from poranduba_site.operations.terminal import explaining_faults
from poranduba_site.static_files import collect_static_files

SHUTDOWN_SECONDS = 3
# Twelve threads for requests, one for sockets, one for trials, one for housekeeping, up to five
# for bots and up to four for passwords.
CONNECTIONS_A_WORKER = 24
OPEN_FILES = 65_536


class Command(BaseCommand):
    help = "Migrate, load the cards and serve the site."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="more than one needs REDIS_URL")
        parser.add_argument(
            "--quiet", action="store_true", help="print no QR code and no owner's link, for a log"
        )
        parser.add_argument(
            "--new-secret", action="store_true", help="make this host's secret the whole site's"
        )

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
        with ExitStack() as while_serving:
            with explaining_faults():
                while_serving.enter_context(data_folder.serving_lock())
            self.serve(host, port, workers, options)

    def serve(self, host: str, port: int, workers: int, options: dict[str, Any]) -> None:
        with explaining_faults():
            call_command("migrate", interactive=False, verbosity=0, stdout=self.stdout)
            with schema.lock():
                if options["new_secret"]:
                    shared_secret.share(environment.secret_key())
                shared_secret.agree()
                environment.secret_key()  # Refused now if its file is empty, not at a sign-in.
                owner_path = first_owner_path()
            collect_static_files()
            self.warn_of_too_few_connections(workers)
        addresses.listen_on(host)
        self.announce(port, owner_path, quiet=options["quiet"])
        connections.close_all()
        allow_many_sockets()
        uvicorn.run(
            "poranduba_site.asgi:application",
            # asyncio would take "::" for IPv6 alone, but phones are given an IPv4 address.
            host="" if host == "::" and workers == 1 else host,
            port=port,
            workers=workers,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            log_config=settings.LOGGING,
            access_log=False,
            server_header=False,
            ws_max_size=1024,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            timeout_worker_healthcheck=60,  # The default takes a busy worker for a dead one.
        )

    def warn_of_too_few_connections(self, workers: int) -> None:
        if connection.vendor != "postgresql":
            return
        with connection.cursor() as cursor:
            cursor.execute("SHOW max_connections")
            allowed = int(cursor.fetchone()[0])
        if workers * CONNECTIONS_A_WORKER > allowed:
            self.stderr.write(
                _("These workers may need %(needed)s connections; PostgreSQL allows %(allowed)s.")
                % {"needed": workers * CONNECTIONS_A_WORKER, "allowed": allowed}
            )

    def announce(self, port: int, owner_path: str | None, *, quiet: bool) -> None:
        origin = addresses.served_origin(port)
        if not quiet:
            self.stdout.write(drawn_qr_code(f"{origin}/", getattr(self.stdout, "encoding", None)))
        self.stdout.write(_("Poranduba is at %(address)s") % {"address": f"{origin}/"})
        if not quiet and not settings.PUBLIC_URL:
            self.advise_on_phones(origin, port)
        if owner_path and quiet:
            self.stdout.write(_("It has no owner yet: run “poranduba owner-link”."))
        elif owner_path:
            invitation = _("To become its owner and enter the printed values, open once: %(link)s")
            self.stdout.write(invitation % {"link": origin + owner_path})
        self.stdout.write(_("Data folder: %(folder)s") % {"folder": settings.DATA_DIR})
        if not quiet:
            self.stdout.write(_("Press Ctrl+C to stop."))
        self.stdout.flush()

    def advise_on_phones(self, origin: str, port: int) -> None:
        if addresses.is_loopback(urlsplit(origin).hostname or ""):
            self.stdout.write(_("Only this computer can open it. For phones, leave out --host."))
            return
        self.stdout.write(
            _(
                "If a phone cannot open it: put both on the same Wi-Fi (not a guest network), turn "
                "any VPN off, and let Python or port %(port)s through this computer's firewall."
            )
            % {"port": port}
        )
        if others := addresses.other_origins(port):
            listed = " ".join(f"{other}/" for other in others)
            self.stdout.write(_("It also answers at: %(addresses)s") % {"addresses": listed})


def drawn_qr_code(text: str, encoding: str | None = None) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(text)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(encoding or "utf-8")
    except UnicodeEncodeError:
        # Light squares as letters, for a dark terminal, as the blocks would have been.
        return "\n".join(
            "".join("  " if dark else "##" for dark in row) for row in code.get_matrix()
        )
    return drawing.getvalue()


def allow_many_sockets() -> None:
    """A shell's usual limit, 256 or 1,024 open files, is a classroom or two."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def refuse_unusable_port(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            _("Cannot listen on %(host)s, port %(port)s: %(cause)s. Try another --port.")
            % {"host": host, "port": port, "cause": error}
        ) from error
