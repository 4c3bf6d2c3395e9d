"""Serves a game's painted templates, to be cached for ever."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from companion.play.kits import kit_of
from companion.play.screen import SCREENS


@require_safe
def kit(request: HttpRequest, game: str, digest: str) -> HttpResponse:
    if game not in SCREENS:
        raise Http404
    current = kit_of(game)
    # A page from before an upgrade asks for an old digest: it gets today's kit, not to keep.
    keep = "public, max-age=31536000, immutable" if digest == current.digest else "no-cache"
    headers = {"Cache-Control": keep}
    return HttpResponse(current.as_json, content_type="application/json", headers=headers)
