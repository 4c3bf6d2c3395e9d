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
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from PIL import Image

from cards.catalogue import current_catalogue
from cards.edition import current_edition
from cards.web.keys import hash_key
from cards.web.page_cache import cached_page
from companion.screens.rules.pages import RULES_PAGES
from poranduba_site.environment import PACKAGE
from poranduba_site.generated_files import GENERATED, fingerprint

ICON_SIDES = (180, 192, 512)
PAPER, YELLOW = "#fbf3e2", "#f6c324"
PUBLIC_PAGES = (
    "home",
    "offline:page",
    "cards:list",
    "rules:index",
    *(f"rules:{game}" for game in RULES_PAGES),
)


@cache
def release() -> str:
    """Changes whenever a kept page or file could have."""
    templates = Path(settings.TEMPLATES[0]["DIRS"][0])  # type: ignore[index]
    sources = [*templates.rglob("*.html"), *GENERATED.glob("*.stamp")]
    sources += (PACKAGE.parent / "cards" / "data").rglob("*.toml")
    return fingerprint(sources, settings.STATIC_VERSION)


@cache
def _static_files() -> list[str]:
    folders = (PACKAGE / "static", GENERATED / "static")
    names = [path.relative_to(top).as_posix() for top in folders for path in top.rglob("*.*")]
    return [static(name) for name in sorted(names)]


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, so that it may answer for every page. Browsers renew it when it changes."""
    worker = static("js/offline/worker.js")
    script = f"const RELEASE = {json.dumps(release())};\nimportScripts({json.dumps(worker)});\n"
    return HttpResponse(script, content_type="text/javascript")


@require_safe
@cached_page
def stock(request: HttpRequest) -> HttpResponse:
    stories = [reverse("cards:story", args=[slug]) for slug in current_catalogue()]
    return JsonResponse(
        {
            "version": hash_key(f"{current_edition()}:{get_language()}"),
            "pages": [*map(reverse, PUBLIC_PAGES), *stories],
            "files": _static_files(),
        }
    )


@require_safe
@cached_page
def offline_page(request: HttpRequest) -> HttpResponse:
    return render(request, "errors/offline.html")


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
