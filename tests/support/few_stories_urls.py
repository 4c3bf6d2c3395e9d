import re

from django.http import JsonResponse
from django.urls import path

from poranduba_site import urls
from poranduba_site.offline.stock import stock_for
from poranduba_site.urls import handler400, handler403, handler404, handler500  # noqa: F401

OTHER_STORIES = re.compile(r"/cards/(?!boitata/)[\w-]+/")


def stock(request):
    whole = stock_for(request)
    pages = {page: it for page, it in whole["pages"].items() if not OTHER_STORIES.fullmatch(page)}
    return JsonResponse(whole | {"pages": pages}, headers={"Cache-Control": "no-store"})


urlpatterns = [path("offline/stock.json", stock), *urls.urlpatterns]
