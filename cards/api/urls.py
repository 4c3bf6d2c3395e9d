from django.urls import path

from cards.api import scan, views

urlpatterns = [
    path("cards/", views.card_list, name="api_cards"),
    path("cards/<slug:slug>/", views.card_detail, name="api_card"),
    path("scan/", scan.scan, name="api_scan"),
]
