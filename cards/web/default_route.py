"""Which network adapter carries the default route, read from the system's routing table."""

import re
import subprocess
import sys
from pathlib import Path


def default_adapter() -> str:
    """Its name, or on Windows its address. Empty if there is none. Sends no packet."""
    try:
        if sys.platform == "linux":
            return on_linux(Path("/proc/net/route").read_text())
        if sys.platform == "win32":
            return on_windows(_output_of("route", "print", "-4", "0.0.0.0"))
        return on_bsd(_output_of("/sbin/route", "-n", "get", "default"))
    except (OSError, subprocess.SubprocessError):
        return ""


def on_linux(table: str) -> str:
    rows = (line.split() for line in table.splitlines()[1:])
    routes = [(int(row[6]), row[0]) for row in rows if row and row[1] == row[7] == "00000000"]
    return min(routes)[1] if routes else ""


def on_windows(table: str) -> str:
    """The headings are translated, but the rows are not: …, gateway, adapter's address, metric."""
    row = r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.* (\d+\.\d+\.\d+\.\d+)\s+(\d+)\s*$"
    routes = [(int(metric), address) for address, metric in re.findall(row, table, re.MULTILINE)]
    return min(routes)[1] if routes else ""


def on_bsd(report: str) -> str:
    found = re.search(r"interface: (\S+)", report)
    return found[1] if found else ""


def _output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=5).stdout.decode("latin-1")
