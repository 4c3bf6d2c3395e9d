from django.urls import path

from companion.tables.api import views

urlpatterns = [
    path("tables/<slug:table_id>/events/", views.events, name="api_table_events"),
    path("tables/<slug:table_id>/", views.table_detail, name="api_table"),
    path("tables/", views.tables, name="api_tables"),
]
