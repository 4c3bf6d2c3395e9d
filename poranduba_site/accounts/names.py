"""Usernames, in which case never matters. SQLite by itself knows only the case of A to Z."""

import re
import unicodedata
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest

MAX_LENGTH = 150  # Django's


def users_named(name: str) -> QuerySet[User]:
    """Érica for "érica". The oldest first."""
    name = unicodedata.normalize("NFKC", name)
    if len(name) > MAX_LENGTH or not re.fullmatch(r"[\w.@+-]+", name):
        return User.objects.none()
    pattern = "".join(f"[{''.join(sorted(_cases(letter)))}]" for letter in name)
    return User.objects.filter(username__regex=f"^{pattern}$").order_by("pk")


def _cases(letter: str) -> set[str]:
    return {each for each in (letter, letter.lower(), letter.upper()) if len(each) == 1}


def user_named(name: str) -> User | None:
    """Two accounts from before this rule may differ only in case: each goes by its exact name."""
    users = list(users_named(name))
    return next((user for user in users if user.username == name), users[0] if users else None)


class ExactNameBackend(ModelBackend):
    """allauth lets in neither of two such accounts where the database sees them as one name."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Any:
        if users_named(username or "").count() < 2:
            return None
        return super().authenticate(request, username, password)
