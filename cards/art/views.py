"""Serves the drawings, to be cached for ever."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from cards.art import icons, pictures
from cards.art.palettes import PALETTES


@require_safe
@gzip_page
def picture(request: HttpRequest, palette: str, subject: str, digest: str) -> HttpResponse:
    if palette not in PALETTES or not pictures.is_subject(subject):
        raise Http404
    return _drawing_response(pictures.picture(palette, subject), digest)


@require_safe
@gzip_page
def sprite(request: HttpRequest, digest: str) -> HttpResponse:
    return _drawing_response(icons.sprite(), digest)


@require_safe
@gzip_page
def back(request: HttpRequest, digest: str) -> HttpResponse:
    return _drawing_response(pictures.card_back(), digest)


def _drawing_response(drawing: pictures.Drawing, digest: str) -> HttpResponse:
    # A page from before an upgrade asks for an old digest: it gets today's drawing, not to keep.
    keep = "public, max-age=31536000, immutable" if digest == drawing.digest else "no-cache"
    return HttpResponse(drawing.svg, content_type="image/svg+xml", headers={"Cache-Control": keep})
