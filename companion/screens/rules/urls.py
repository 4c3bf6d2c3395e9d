from django.urls import path

from companion.screens.rules import views
from companion.screens.rules.pages import RULES_PAGES

app_name = "rules"
urlpatterns = [
    path("", views.index, name="index"),
    *(path(f"{game}/", views.rules, {"game": game}, name=game) for game in RULES_PAGES),
]
