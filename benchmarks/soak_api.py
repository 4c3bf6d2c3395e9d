"""Schemathesis over the API's description: no server error, and no answer that departs from it."""

import argparse
import sys
from collections import Counter

from schemathesis import GenerationMode

from tests.support.scratch_site import scratch_site


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100, help="valid, and as many invalid, a call")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--database-url", default="", help="an empty database (default: SQLite)")
    arguments = parser.parse_args()
    with scratch_site(arguments.database_url):
        from tests.support.api_fuzzing import fuzz_api

        findings = fuzz_api(arguments.cases, arguments.seed, tuple(GenerationMode))
    for name, seen in findings.statuses.items():
        print(f"{name:56}", *(f"{status}: {seen[status]}" for status in sorted(seen)), sep="  ")
    for fault, sent in findings.faults.items():
        print(f"\n{fault}\n{sent}")
    total = sum(findings.statuses.values(), Counter[int]())
    succeeded = sum(times for status, times in total.items() if status < 300)
    print(f"{total.total():,} calls, {succeeded:,} succeeded, {len(findings.faults)} faults")
    return int(bool(findings.faults or findings.never_succeeded))


if __name__ == "__main__":
    sys.exit(main())
