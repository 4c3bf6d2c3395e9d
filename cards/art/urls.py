from django.urls import path

from cards.art import views

app_name = "art"

urlpatterns = [
    path("art/icons.<slug:digest>.svg", views.sprite, name="sprite"),
    path("art/back.<slug:digest>.svg", views.back, name="back"),
    path("art/<slug:palette>/<slug:subject>.<slug:digest>.svg", views.picture, name="picture"),
]
