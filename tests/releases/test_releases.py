import json
from pathlib import Path

import pytest
from django.core.management import call_command

from poranduba_site.environment import release
from tests.releases.calls import part_of, send

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/calls.json"))


def test_this_release_has_its_fixture():
    assert release() in [folder.name for folder in FOLDERS]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_data_of_each_release_still_opens(transactional_db, folder):
    call_command("restore", folder / "backup.jsonl.gz")
    call_command("migrate", verbosity=0)
    for call in json.loads((folder / "calls.json").read_text(encoding="utf-8")):
        response = send(call)
        assert response.status_code == call["status"], call["path"]
        if "answer" in call:
            assert part_of(response.json(), call["answer"]) == call["answer"], call["path"]
        if "shows" in call:
            assert call["shows"] in response.text
