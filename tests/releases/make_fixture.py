"""`python -m tests.releases.make_fixture`: records what every later release must open.

It uses a new site for a while, and backs it up as `<release>/backup.jsonl.gz`. Then it goes on
using it, and notes each call and the lasting part of its answer in `<release>/calls.json`.
Every key, password and secret in those files is made up here and guards nothing.
"""

import json
import os
from pathlib import Path

import django


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["PORANDUBA_SECRET_KEY"] = "the-secret-of-a-test-fixture-which-guards-nothing-at-all"
    os.environ.pop("TEST_DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command

    from poranduba_site.environment import release
    from tests.releases.used_site import UsedSite

    folder = Path(__file__).parent / release()
    folder.mkdir(exist_ok=True)
    call_command("migrate", verbosity=0)
    site = UsedSite()
    call_command("backup", folder / "backup.jsonl.gz")
    lines = ",\n".join(json.dumps(call, ensure_ascii=False) for call in site.record_calls())
    (folder / "calls.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
