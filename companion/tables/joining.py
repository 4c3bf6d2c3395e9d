"""How another phone joins a table: by a secret link, or by a short code that expires."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from cards.phrases import Phrase, RefusalError
from cards.web.keys import derive_key, hash_key
from cards.web.limits import Limit
from cards.web.visitors import Visitor
from companion.tables.access import unless_deleted
from companion.tables.models import JoinCode, Member, Role, Table

CODE_LENGTH = 6
CODE_LIFE = timedelta(minutes=15)
# A code on screen always has this long to run, so that there is time to type it.
FRESH_FOR = timedelta(minutes=5)
# No vowels, so no words, and nothing that looks like something else: 27 ** 6 codes.
CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ2346789"

CODE_GUESSES = Limit("join-codes", times=200, seconds=600)
LINK_JOINS = Limit("join-links", times=600, seconds=600)


@dataclass(frozen=True)
class ShownCode:
    text: str
    expires_at: datetime

    @property
    def minutes_left(self) -> int:
        return round((self.expires_at - timezone.now()) / timedelta(minutes=1))


def scoring_key(table: Table) -> str:
    """Lets a phone keep score. Unlike the host's key, it cannot delete the table."""
    return derive_key(f"{table.key_salt}:score")


def join(table: Table, visitor: Visitor, role: Role) -> None:
    """Joining again never lowers a role. A latecomer also joins the rematches already opened."""
    holder = visitor.claim()
    joined: Table | None = table
    while holder and joined:
        with unless_deleted(joined):
            member, _ = Member.objects.get_or_create(
                table=joined, holder=holder, defaults={"role": role}
            )
        Member.objects.filter(pk=member.pk, role__lt=role).update(role=role)
        joined = joined.rematch


def join_by_key(table: Table, visitor: Visitor, key: str) -> None:
    if table.accepts_key(key):
        join(table, visitor, Role.HOST)
    elif constant_time_compare(key, scoring_key(table)):
        join(table, visitor, Role.SCORER)
    else:
        raise RefusalError("wrong_key", Phrase("This key is not for this table."), status=403)


def join_by_code(visitor: Visitor, typed: str) -> Table:
    text = re.sub(r"[\W_]", "", typed).upper()
    live = JoinCode.objects.filter(expires_at__gt=timezone.now()).select_related("table")
    code = live.filter(key_hash=_digest(text)).first()
    if code is None:
        reason = Phrase("No table has this code. It may have expired: ask for a new one.")
        raise RefusalError("unknown_code", reason, status=404)
    join(code.table, visitor, Role(code.role))
    return code.table


def code_for(table: Table, role: Role) -> ShownCode:
    now = timezone.now()
    for code in table.join_codes.filter(role=role, expires_at__gt=now + FRESH_FOR):
        if code.key_hash == _digest(text := _text_of(code)):
            return ShownCode(text, code.expires_at)
    JoinCode.objects.filter(expires_at__lte=now).delete()
    while True:
        code = JoinCode(table=table, role=role, expires_at=now + CODE_LIFE)
        code.replace_key()
        code.key_hash = _digest(text := _text_of(code))
        try:
            with unless_deleted(table), transaction.atomic():
                code.save()
        except IntegrityError:
            if not JoinCode.objects.filter(key_hash=code.key_hash).exists():
                raise
        else:
            return ShownCode(text, code.expires_at)


def _text_of(code: JoinCode) -> str:
    number = int(derive_key(code.key_salt), 36)
    base = len(CODE_ALPHABET)
    return "".join(CODE_ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def _digest(text: str) -> str:
    """Mixed with the site's secret: a plain hash of so short a code is soon reversed."""
    return hash_key(derive_key(f"code:{text}"))
