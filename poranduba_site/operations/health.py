"""`/healthz`: 503 only when this server cannot do its work, so that a balancer passes it over."""

import shutil

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from poranduba_site.operations import query_watchdog, sqlite_file
from poranduba_site.operations.cache import stores

LOW_DISK_BYTES = 50 * 1024 * 1024


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    parts = {"database": _database_state()}
    if settings.REDIS_URL:
        parts["redis"] = "ok" if stores(settings.REDIS_URL).redis_works() else "down"
    parts["disk"] = "ok" if _disk_has_room() else "low"
    if parts["database"] != "ok":
        return JsonResponse({"status": "down", **parts}, status=503)
    return JsonResponse({"status": "ok" if set(parts.values()) == {"ok"} else "degraded", **parts})


def _database_state() -> str:
    if sqlite_file.damaged.is_set():
        return "damaged"
    if query_watchdog.hung.is_set():
        return "down"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return "down"
    return "ok"


def _disk_has_room() -> bool:
    try:
        return shutil.disk_usage(settings.DATA_DIR).free >= LOW_DISK_BYTES
    except OSError:
        return False
