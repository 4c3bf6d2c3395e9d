from django.urls import path

from companion.screens.pindua.referee import referee_panel

urlpatterns = [path("referee/", referee_panel, name="referee")]
