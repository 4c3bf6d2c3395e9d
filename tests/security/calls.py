"""Reads who_may.txt."""

from dataclasses import dataclass
from pathlib import Path

from django.contrib import admin

ROLES = ("stranger", "watcher", "seat", "holder", "owner")
TABLE = Path(__file__).with_name("who_may.txt")


@dataclass(frozen=True)
class Call:
    method: str
    address: str
    answers: dict
    body: str = ""

    def __str__(self):
        return f"{self.method} {self.address}"

    @property
    def is_api(self):
        return self.address.startswith("/api/v1/")

    @property
    def insider(self):
        """The visitor who gets furthest."""
        return "owner" if self.address.startswith(("/admin/", "/owner/")) else "holder"

    def is_refused_to(self, role):
        return self.answers[role] in ("in", "403", "404", "409")


def _read_table():
    for line in TABLE.read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        head, _, body = line.partition(" | ")
        methods, address, *statuses = head.split()
        statuses *= len(ROLES) if len(statuses) == 1 else 1
        answers = dict(zip(ROLES, statuses, strict=True))
        for method in methods.split(","):
            if "<model>" not in address:
                yield Call(method, address, answers, body)
                continue
            for model in admin.site._registry:
                path = model._meta.label_lower.replace(".", "/")
                row = f"<{model._meta.model_name}_row>"
                filled = address.replace("<model>", path).replace("<row>", row)
                yield Call(method, filled, answers, body)


CALLS = list(_read_table())
