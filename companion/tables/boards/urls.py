from django.urls import path

from companion.tables.boards.referee import referee_panel

urlpatterns = [path("referee/", referee_panel, name="referee")]
