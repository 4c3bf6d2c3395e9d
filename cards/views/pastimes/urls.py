from django.urls import path

from cards.views.pastimes import views

app_name = "pastimes"
urlpatterns = [
    path("", views.index, name="index"),
    path("memory/", views.memory, name="memory"),
    path("fortune/", views.fortune, name="fortune"),
    path("prompt/", views.prompt, name="prompt"),
]
