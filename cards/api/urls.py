from django.urls import path

from cards.api import my_cards, scan, views

urlpatterns = [
    path("cards/", views.card_list, name="api_cards"),
    path("cards/<slug:slug>/", views.card_detail, name="api_card"),
    path("my-cards/", my_cards.my_cards, name="api_my_cards"),
    path("my-cards/<slug:slug>/", my_cards.my_card, name="api_my_card"),
    path("scan/", scan.scan, name="api_scan"),
]
