from django.urls import path

from cards.printing import views

app_name = "print"
urlpatterns = [
    path("", views.index, name="index"),
    path("labels.pdf", views.sheet, {"kind": "labels"}, name="labels"),
    path("cards.pdf", views.sheet, {"kind": "cards"}, name="cards"),
]
