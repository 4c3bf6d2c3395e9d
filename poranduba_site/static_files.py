"""Serves static files from a compressed copy that is made once for each version of them."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.http import HttpRequest, HttpResponseBase
from whitenoise.compress import Compressor
from whitenoise.middleware import WhiteNoiseMiddleware

UNUSED = ["*.map", "redoc*", "rest_framework*"]
# A worker obeys its own script's policy. This one keeps it to our host and lets it compile
# WebAssembly, which a `script-src` would forbid before iOS 16, even with 'wasm-unsafe-eval'.
WORKER_POLICY = "connect-src 'self'"


def collect_static_files() -> None:
    root = Path(settings.STATIC_ROOT)
    if root.is_dir():
        return
    root.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=root.parent, prefix="."))
    # Browsers accept Brotli only over HTTPS, and making it would hold up the first start.
    compressor = Compressor(use_brotli=False, quiet=True)
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            copy = draft / (getattr(storage, "prefix", None) or "") / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(storage.path(name), copy)
            if compressor.should_compress(name):
                compressor.compress(str(copy))
    try:
        draft.rename(root)
    except OSError:  # Another worker finished first.
        shutil.rmtree(draft)
    for older in root.parent.glob("[!.]*"):
        if older != root:
            shutil.rmtree(older, ignore_errors=True)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        collect_static_files()
        super().__init__(get_response)

    def add_cache_headers(self, headers: Headers, path: str, url: str) -> None:
        super().add_cache_headers(headers, path, url)
        if url.endswith("-worker.js"):
            headers["Content-Security-Policy"] = WORKER_POLICY
