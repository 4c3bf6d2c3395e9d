from django.urls import path

from companion.screens.poranduba import daily, starting

urlpatterns = [
    path("play/learn/", starting.learn, name="learn"),
    path("play/daily/", daily.daily_deal, name="daily"),
]
