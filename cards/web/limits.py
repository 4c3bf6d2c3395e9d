"""Rate limits by address, counted in the cache so that all workers share them."""

import ipaddress
import time
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.utils.formats import number_format

from cards.phrases import Phrase, PluralPhrase, RefusalError
from cards.web.waiting import was_counted

SECONDS_TO_WAIT = "poranduba.seconds_to_wait"
TOO_LARGE_ERRORS = (RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent)


@dataclass(frozen=True)
class Limit:
    """At most `times` in each `seconds`. Leave room for a classroom of 40 behind one address."""

    name: str
    times: int
    seconds: int

    def check(self, request: Any) -> None:
        if was_counted(request, self.name):
            return
        try:
            self.check_address(request.META.get("REMOTE_ADDR", ""))
        except RefusalError as refusal:
            # A view may show the refusal inside its own page, which still needs the header.
            request.META[SECONDS_TO_WAIT] = refusal.details["retry_after"]
            raise

    def check_address(self, address: str) -> None:
        if not settings.RATE_LIMITS:
            return
        window, elapsed = divmod(int(time.time()), self.seconds)
        if self._count(f"limit:{self.name}:{subscriber_at(address)}:{window}") > self.times:
            wait = self.seconds - elapsed
            reason = PluralPhrase(
                "Too many requests from your network. Try again in %(count)s second.",
                "Too many requests from your network. Try again in %(count)s seconds.",
                wait,
            )
            raise RefusalError("rate_limited", reason, status=429, retry_after=wait)

    def _count(self, key: str) -> int:
        try:
            return cache.incr(key)
        except ValueError:
            return 1 if cache.add(key, 1, self.seconds) else cache.incr(key)


def subscriber_at(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))


def too_large(error: Exception) -> RefusalError:
    """Names the limit behind one of `TOO_LARGE_ERRORS`."""
    if isinstance(error, TooManyFieldsSent):
        limit = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
        reason = Phrase("A form or an address may have at most %(limit)s fields.", limit=limit)
    elif isinstance(error, TooManyFilesSent):
        limit = settings.DATA_UPLOAD_MAX_NUMBER_FILES
        reason = Phrase("A form may have at most %(limit)s files.", limit=limit)
    else:
        megabytes = number_format((settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) / 1024**2)
        reason = Phrase("A form may hold at most %(limit)s MB of text.", limit=megabytes)
    return RefusalError("too_large", reason, status=413)


def retry_headers(error: RefusalError) -> dict[str, str]:
    wait = error.details.get("retry_after")
    return {"Retry-After": str(wait)} if wait else {}
