from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from cards.phrases import Phrase, RefusalError
from cards.web.partials import wants_partial
from cards.web.visitors import visitor_of

View = Callable[..., HttpResponse]


def owner_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        visitor = visitor_of(request)
        if visitor.is_owner:
            return view(request, *args, **kwargs)
        # htmx would follow the redirect and swap the sign-in page into the form.
        if visitor.user is None and not wants_partial(request):
            return redirect_to_login(request.get_full_path())
        reason = Phrase("Only this site’s owner can do that. Sign in with the owner’s account.")
        raise RefusalError("owner_only", reason, status=403)

    return never_cache(guarded)
