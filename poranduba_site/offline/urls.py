from django.urls import path

from poranduba_site.offline import views

app_name = "offline"
urlpatterns = [
    path("service-worker.js", views.service_worker, name="worker"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("app-icon-<int:side>.png", views.app_icon, name="icon"),
    path("offline/", views.offline_page, name="page"),
    path("offline/stock.json", views.stock, name="stock"),
    path("offline/ping/", views.ping, name="ping"),
    path("offline/cookies/", views.cookies, name="cookies"),
]
