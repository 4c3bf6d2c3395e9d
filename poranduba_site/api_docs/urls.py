from django.urls import path

from poranduba_site.api_docs import views

urlpatterns = [
    path("v1/schema/", views.schema, name="api_schema"),
    path("docs/", views.docs, name="api_docs"),
]
