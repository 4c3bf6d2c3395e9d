from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "poranduba_site"

    def ready(self) -> None:
        from poranduba_site.wiring import wire

        wire()
