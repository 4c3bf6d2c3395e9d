from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save
from django.utils.translation import gettext_lazy as _


class CardsConfig(AppConfig):
    name = "cards"
    verbose_name = _("Cards")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from cards.catalogue import load_after_migration

        post_migrate.connect(load_after_migration, sender=self)
        for signal in (post_save, post_delete):
            for model in ("StoryOverride", "TiedCode"):
                signal.connect(_content_changed, sender=self.get_model(model))


def _content_changed(*, raw: bool = False, **_signal: Any) -> None:
    from cards.edition import content_changed

    if not raw:
        content_changed()
