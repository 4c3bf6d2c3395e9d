"""`python -m benchmarks bench` or `soak`: runs every module with that prefix, to the end.

Benchmarks need the machine to themselves. Soak runs go side by side, one for each core.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import monotonic


def passes(name: str) -> bool:
    started = monotonic()
    command = [sys.executable, "-m", f"benchmarks.{name}"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    print(f"\n== {name} ({monotonic() - started:.0f} s)\n{done.stdout}", end="", flush=True)
    return done.returncode == 0


def main(prefix: str) -> None:
    names = sorted(module.stem for module in Path(__file__).parent.glob(f"{prefix}_*.py"))
    with ThreadPoolExecutor(os.cpu_count() if prefix == "soak" else 1) as threads:
        results = list(threads.map(passes, names))
    if failed := [name for name, passed in zip(names, results, strict=True) if not passed]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1])
