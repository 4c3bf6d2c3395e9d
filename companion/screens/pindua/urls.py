from django.urls import path

from companion.screens.pindua.referee import referee_panel

urlpatterns = [path("tables/<slug:table_id>/board/referee/", referee_panel, name="referee")]
