from django.urls import path

from cards.scanning import api

urlpatterns = [path("scan/", api.scan, name="api_scan")]
