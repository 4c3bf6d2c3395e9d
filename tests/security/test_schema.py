from django.core.management import call_command
from schemathesis import GenerationMode

from poranduba_site.api_docs import examples
from tests.support.api_fuzzing import fuzz_api


def test_the_schema_is_valid_and_generates_with_no_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")


def test_every_call_is_summed_up_and_says_that_its_key_is_optional(client):
    for path, operations in client.get("/api/v1/schema/").json()["paths"].items():
        for operation in operations.values():
            assert operation["summary"], path
            assert {} in operation["security"], path


def test_every_call_with_a_name_in_its_path_may_answer_404(client):
    for path, operations in client.get("/api/v1/schema/").json()["paths"].items():
        for method, operation in operations.items():
            assert "{" not in path or "404" in operation["responses"], (method, path)


def test_the_examples_that_a_reader_can_try_without_a_key_succeed(api):
    tried = 0
    for path, operations in api.get("/api/v1/schema/").json()["paths"].items():
        bodies = operations.get("post", {}).get("requestBody", {}).get("content", {})
        if (body := bodies.get("application/json", {}).get("example")) and "table_id" not in path:
            assert api.post(path.format(**examples.BY_PARAMETER), body).status_code < 300, path
            tried += 1
    assert tried == 8


def test_schemathesis_finds_no_server_error_or_mismatch(db):
    """A small sample of `benchmarks.soak_api`."""
    findings = fuzz_api(cases=2, seed=1, modes=(GenerationMode.POSITIVE,))
    assert findings.faults == {}
    assert findings.never_succeeded == []
    assert len(findings.statuses) > 30
