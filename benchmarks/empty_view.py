from django.http import HttpRequest, HttpResponse
from django.urls import path

from poranduba_site import urls


def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


urlpatterns = [path("empty/", empty), *urls.urlpatterns]
