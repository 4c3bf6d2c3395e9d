from django.urls import path

from cards.scanning import views

app_name = "scan"
urlpatterns = [path("", views.scan, name="scan")]
