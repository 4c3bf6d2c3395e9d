from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_COMPRESSED_ALREADY = ("application/pdf", "image/jpeg", "image/png")


class CompressionMiddleware(GZipMiddleware):
    """A PDF would take a request thread a long time, and come out hardly smaller."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Type") in _COMPRESSED_ALREADY:
            return response
        return super().process_response(request, response)
