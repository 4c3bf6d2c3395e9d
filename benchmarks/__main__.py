"""`python -m benchmarks bench` or `soak`: runs every module with that prefix, one after another."""

import subprocess
import sys
from pathlib import Path


def main(prefix: str) -> None:
    failed = []
    for module in sorted(Path(__file__).parent.glob(f"{prefix}_*.py")):
        print(f"\n== {module.stem}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{module.stem}"]).returncode:
            failed.append(module.stem)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1])
