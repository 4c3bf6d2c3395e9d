"""Odd values in every field of every route. With TEST_DATABASE_URL set, on that database."""

import argparse
import os
import subprocess
import sys

from tests.support.server import CHECKOUT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--values", type=int, default=100, help="at most this many in each place")
    environment = {**os.environ, "ODD_VALUES": str(parser.parse_args().values)}
    options = ["--quiet", "--capture=no", "--show-capture=no", "--tb=short"]
    command = [sys.executable, "-m", "pytest", *options, "tests/security/test_odd_input.py"]
    return subprocess.run(command, cwd=CHECKOUT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
