"""The code that stands in for a forgotten password, since the site sends no mail."""

import re
import textwrap
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from poranduba_site.accounts.models import RecoveryCode

# A code holds no 0, 1 or 8, so these are the letters that someone misread.
_MISREAD = str.maketrans("018", "olb")


def give_new_code(user: User, **_signal: Any) -> None:
    """Cancels the account's last one."""
    code = RecoveryCode(user=user)
    code.replace_key()
    code.save()


def code_to_save(user: User) -> str | None:
    """The code, in groups of four, until its holder says that they have saved it."""
    code = RecoveryCode.objects.filter(user=user, is_saved=False).first()
    key = code.recall_key() if code else None
    return " ".join(textwrap.wrap(key, 4)) if key else None


def mark_as_saved(user: User) -> None:
    RecoveryCode.objects.filter(user=user).update(is_saved=True)


def code_matching(user: User | None, typed: str) -> RecoveryCode | None:
    code = RecoveryCode.objects.filter(user=user, user__is_active=True).first() if user else None
    key = re.sub(r"[\s-]", "", typed.lower()).translate(_MISREAD)
    return code if code and code.accepts_key(key) else None


def spend_code(code: RecoveryCode, password: str) -> bool:
    """Sets the password, which signs out every phone. False if the code was just spent."""
    user = code.user
    user.set_password(password)  # Slow, so before the transaction.
    with transaction.atomic():
        spent, _ = RecoveryCode.objects.filter(pk=code.pk, key_hash=code.key_hash).delete()
        if spent:
            user.save(update_fields=["password"])
            give_new_code(user)
    return bool(spent)
