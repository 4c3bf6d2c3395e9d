from django.urls import re_path

from cards.web.keys import ID_LENGTH
from companion.tables.consumer import NoSuchSocket, TableConsumer

websocket_urlpatterns = [
    re_path(rf"^ws/tables/(?P<table_id>[a-z0-9]{{{ID_LENGTH}}})/\Z", TableConsumer.as_asgi()),
    re_path(r"", NoSuchSocket.as_asgi()),
]
