from django.urls import path

from companion.screens.rules import views

app_name = "rules"
urlpatterns = [
    path("", views.index, name="index"),
    path("poranduba/", views.poranduba, name="poranduba"),
    path("pindua/", views.pindua, name="pindua"),
    path("pinpon/", views.pinpon, name="pinpon"),
]
