from django.urls import path

from companion.trials import views

app_name = "trials"

urlpatterns = [path("<slug:deck_id>/trial/", views.trial, name="trial")]
