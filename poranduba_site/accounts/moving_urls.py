from django.urls import path

from poranduba_site.accounts import moving_views

app_name = "moving"

urlpatterns = [
    path("", moving_views.start, name="start"),
    path("<slug:key>/", moving_views.take, name="take"),
]
