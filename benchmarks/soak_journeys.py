"""The long journeys in Chromium that do not fit in CI's time."""

import subprocess
import sys

from tests.support.server import CHECKOUT


def main() -> int:
    command = [sys.executable, "-m", "pytest", "--quiet", "--tb=short", "-m", "soak"]
    return subprocess.run([*command, "tests/browser"], cwd=CHECKOUT).returncode


if __name__ == "__main__":
    sys.exit(main())
