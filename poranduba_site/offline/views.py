import io
import json
from functools import cache
from pathlib import Path

import resvg_py
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from PIL import Image

from cards.web.page_cache import cached_page
from cards.web.visitors import visitor_of
from poranduba_site.environment import PACKAGE
from poranduba_site.generated_files import GENERATED, fingerprint
from poranduba_site.offline.stock import stock_for, worker_settings

ICON_SIDES = (180, 192, 512)
PAPER, YELLOW = "#fbf3e2", "#f6c324"


@cache
def release() -> str:
    """Changes whenever a kept page or file could have."""
    templates = Path(settings.TEMPLATES[0]["DIRS"][0])  # type: ignore[index]
    sources = [*templates.rglob("*.html"), *GENERATED.glob("*.stamp")]
    sources += (PACKAGE.parent / "cards" / "data").rglob("*.toml")
    return fingerprint(sources, settings.STATIC_VERSION)


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, so that it may answer for every page. Browsers renew it when it changes."""
    worker = static("js/offline/worker.js")
    given = json.dumps({"release": release(), **worker_settings()})
    script = f"self.SETTINGS = {given};\nimportScripts({json.dumps(worker)});\n"
    return HttpResponse(script, content_type="text/javascript")


@require_safe
@cached_page
def stock(request: HttpRequest) -> HttpResponse:
    return JsonResponse(stock_for(request))


@require_safe
@never_cache
def ping(request: HttpRequest) -> HttpResponse:
    """A Wi-Fi sign-in page answers 200 to anything, so only a 204 shows that this is the site."""
    return HttpResponse(status=204)


@require_safe
@never_cache
@ensure_csrf_cookie
def cookies(request: HttpRequest) -> HttpResponse:
    """Gives a browser the cookies that its outbox needs, before it sends anything."""
    visitor_of(request).claim()
    return HttpResponse(status=204)


@require_safe
@cached_page
def offline_page(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/no_connection.html")


@require_safe
@cached_page
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": reverse("offline:icon", args=[side]),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in (192, 512)
    ]
    app = {
        "name": "Poranduba",
        "description": _("Your companion at the table"),
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def app_icon(request: HttpRequest, side: int) -> HttpResponse:
    if side not in ICON_SIDES:
        raise Http404
    return HttpResponse(_icon_png(side), content_type="image/png")


@cache
def _icon_png(side: int) -> bytes:
    """The logo with a margin, since phones crop icons to their own shape."""
    logo = (PACKAGE / "static" / "img" / "logo.svg").read_text()
    drawn = resvg_py.svg_to_bytes(svg_string=logo, width=side * 4 // 5, skip_system_fonts=True)
    mark = Image.open(io.BytesIO(bytes(drawn))).convert("RGBA")
    icon = Image.new("RGB", (side, side), YELLOW)
    icon.paste(mark, (side // 10, side // 10), mark)
    file = io.BytesIO()
    icon.save(file, "PNG")
    return file.getvalue()
