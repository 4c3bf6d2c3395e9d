from django.urls import path

from companion.trials import coach_views, views

app_name = "trials"

urlpatterns = [
    path("<slug:deck_id>/trial/", views.trial, name="trial"),
    path("<slug:deck_id>/coach/", coach_views.coach, name="coach"),
    path("<slug:deck_id>/coach/swap/", coach_views.make_swap, name="make_swap"),
]
