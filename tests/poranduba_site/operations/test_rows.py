import json
from datetime import timedelta
from decimal import Decimal
from uuid import uuid4

import pytest
from django.db import models
from django.utils import timezone

from poranduba_site.operations import rows


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.BinaryField(), bytes(range(256))),
        (models.DateTimeField(), timezone.now()),
        (models.DateField(), timezone.now().date()),
        (models.DurationField(), timedelta(days=-1, microseconds=5)),
        (models.DecimalField(max_digits=30, decimal_places=20), Decimal("0.1234567890123456789")),
        (models.UUIDField(), uuid4()),
    ],
    ids=lambda each: type(each).__name__,
)
def test_each_kind_of_value_survives_json(field, value):
    assert field.to_python(json.loads(json.dumps(rows.plain(value)))) == value


def test_a_summary_forgives_only_what_databases_do_differently():
    summary = rows.summarise([[1, {"a": 1e22, "b": [1, 2]}], [2, None]])
    assert rows.summarise([[2, None], [1, {"b": [1, 2], "a": 10**22}]]) == summary
    assert rows.summarise([[1, {"a": 1e22, "b": [2, 1]}], [2, None]]) != summary
