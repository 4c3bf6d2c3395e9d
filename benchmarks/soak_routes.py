"""Every odd value in every field of every route. With TEST_DATABASE_URL set, on that database."""

import os
import subprocess
import sys

from benchmarks.server import CHECKOUT


def main() -> int:
    command = [sys.executable, "-m", "pytest", "--quiet", "tests/security/test_odd_input.py"]
    environment = {**os.environ, "EVERY_ODD_VALUE": "1"}
    return subprocess.run(command, cwd=CHECKOUT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
