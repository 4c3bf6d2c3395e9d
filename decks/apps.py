from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import pgettext_lazy


class DecksConfig(AppConfig):
    name = "decks"
    verbose_name = pgettext_lazy("navigation", "Decks")

    def ready(self) -> None:
        from decks.services.site_decks import load_after_migration

        post_migrate.connect(load_after_migration, sender=self)
