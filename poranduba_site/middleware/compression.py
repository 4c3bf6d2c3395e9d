from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_COMPRESSED_ALREADY = ("application/pdf", "image/jpeg", "image/png")
_ONE_PACKET = 512  # bytes of body, with room to spare for the headers


class CompressionMiddleware(GZipMiddleware):
    """A PDF would come out hardly smaller, and a tap's answer would arrive no sooner."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Type") in _COMPRESSED_ALREADY:
            return response
        if isinstance(response, HttpResponse) and len(response.content) <= _ONE_PACKET:
            return response
        return super().process_response(request, response)
