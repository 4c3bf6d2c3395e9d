"""On an HTTPS site Django redirects every plain request. These are the ones that it should not."""

import inspect
import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port
from django.middleware.security import SecurityMiddleware

from poranduba_site.environment import LOOPBACK_HOSTS

logger = logging.getLogger(__name__)


class PlainRequestsMiddleware:
    """Stands just before `SecurityMiddleware`, which can exempt a path but not a host."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.PUBLIC_URL:
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.without_redirect = SecurityMiddleware(inspect.unwrap(get_response).get_response)
        self.without_redirect.redirect = False
        self.has_warned = False

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path == "/healthz":  # A balancer asks each host by its own address.
            request.META["HTTP_HOST"] = "localhost"
        if request.is_secure() or not (_is_local(request) or self._is_from_unknown_proxy(request)):
            return self.get_response(request)
        return self.without_redirect(request)  # type: ignore[return-value]

    def _is_from_unknown_proxy(self, request: HttpRequest) -> bool:
        """Such a proxy would bring a redirected visitor straight back, for ever."""
        if request.META.get("HTTP_X_FORWARDED_PROTO") != "https":
            return False
        if not self.has_warned:
            self.has_warned = True
            logger.warning(
                "%s acts as a proxy but is not in PORANDUBA_TRUSTED_PROXIES, so all of its "
                "visitors share one rate limit.",
                request.META.get("REMOTE_ADDR"),
            )
        return True


def _is_local(request: HttpRequest) -> bool:
    return split_domain_port(request.META.get("HTTP_HOST", "localhost"))[0] in LOOPBACK_HOSTS
