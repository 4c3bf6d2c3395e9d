from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class TablesConfig(AppConfig):
    name = "companion.tables"
    label = "tables"
    verbose_name = pgettext_lazy("live tables", "Tables")
