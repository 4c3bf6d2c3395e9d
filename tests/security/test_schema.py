from django.core.management import call_command
from schemathesis import GenerationMode

from benchmarks.api_fuzzing import fuzz_api


def test_the_schema_is_valid_and_generates_with_no_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")


def test_every_call_is_summed_up_and_says_that_its_key_is_optional(client):
    for path, operations in client.get("/api/v1/schema/").json()["paths"].items():
        for operation in operations.values():
            assert operation["summary"], path
            assert {} in operation["security"], path


def test_schemathesis_finds_no_server_error_or_mismatch(db):
    """A small sample of `benchmarks.soak_api`."""
    findings = fuzz_api(cases=3, seed=1, modes=(GenerationMode.POSITIVE,))
    assert findings.faults == {}
    assert findings.never_succeeded == []
    assert len(findings.statuses) > 30
