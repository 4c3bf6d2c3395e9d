"""Who is asking: a browser, perhaps an account, perhaps a secret key."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, Self

from django.conf import settings
from django.contrib.auth.middleware import get_user
from django.db import IntegrityError, models, transaction
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control
from django.utils.functional import cached_property

from cards.web.keys import hash_key

BROWSER_COOKIE = "browser"
# Marks a browser that has entered card values, so that all others are spared the look-up.
OWN_CARDS_COOKIE = "own_cards"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each `claim` renews it.


def account_holder(user_id: object) -> str:
    return f"account:{user_id}"


class Visitor:
    """Costs no query unless the browser is signed in and its account is asked about."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        scheme, _, key = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        self.key: str | None = (key.strip() or None) if scheme.lower() == "bearer" else None
        self.trusts_cookies = True
        self.cookie_to_set: str | None = None
        self.own_values: Mapping[str, Mapping[str, Any]] | None = None  # once looked up

    @cached_property
    def user(self) -> Any | None:
        if not self.trusts_cookies or settings.SESSION_COOKIE_NAME not in self._request.COOKIES:
            return None
        user = get_user(self._request)  # Not `request.user`, which the API layer overwrites.
        return user if user.is_authenticated else None

    @property
    def is_owner(self) -> bool:
        """Whether this is the site's owner, who alone edits the catalogue."""
        return self.user is not None and bool(self.user.is_staff)

    @property
    def browser(self) -> str | None:
        token = self.cookie_to_set or self._request.COOKIES.get(BROWSER_COOKIE)
        return f"browser:{hash_key(token)[:40]}" if token and self.trusts_cookies else None

    @property
    def holders(self) -> list[str]:
        """Every `Held.holder` value that stands for this visitor."""
        account = account_holder(self.user.pk) if self.user else None
        return [holder for holder in (account, self.browser) if holder]

    def claim(self) -> str | None:
        """The holder for something new: the account, else this browser, which gets its cookie.

        None for an API client that is no browser of ours; it keeps the key instead.
        """
        if self.user:
            return account_holder(self.user.pk)
        if self.trusts_cookies and not self.cookie_to_set:
            known = self._request.COOKIES.get(BROWSER_COOKIE)
            self.cookie_to_set = known or secrets.token_urlsafe(24)
        return self.browser


def visitor_of(request: Any) -> Visitor:
    """Takes Django's request or the API's."""
    request = getattr(request, "_request", request)
    if "visitor" not in request.__dict__:
        request.visitor = Visitor(request)
    visitor: Visitor = request.visitor
    return visitor


def may_have_own_values(request: Any) -> bool:
    """False for most visitors, and then known without a query."""
    request = getattr(request, "_request", request)
    if OWN_CARDS_COOKIE in request.COOKIES or settings.SESSION_COOKIE_NAME in request.COOKIES:
        return True
    visitor: Visitor | None = request.__dict__.get("visitor")
    return visitor is not None and visitor.own_values is not None


class Held(models.Model):
    """A row that belongs to one browser or account."""

    holder = models.CharField(max_length=48, db_index=True, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def held_by(cls, visitor: Visitor, **conditions: object) -> models.QuerySet[Self]:
        return cls._default_manager.filter(holder__in=visitor.holders, **conditions)

    def hand_to(self, holder: str) -> None:
        """Move this row to an account; if it has the same row already, keep that one.

        Override this where two rows should be merged instead.
        """
        try:
            with transaction.atomic():
                type(self)._default_manager.filter(pk=self.pk).update(holder=holder)
        except IntegrityError:
            self.delete()


class BrowserCookieMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        visitor: Visitor | None = request.__dict__.get("visitor")
        if visitor is None:
            return response
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_cache=True)
        if visitor.cookie_to_set:
            _set_cookie(response, BROWSER_COOKIE, visitor.cookie_to_set)
            if visitor.own_values or OWN_CARDS_COOKIE in request.COOKIES:
                _set_cookie(response, OWN_CARDS_COOKIE, "1")
        return response


def _set_cookie(response: HttpResponseBase, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
