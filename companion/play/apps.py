from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "companion.play"

    def ready(self) -> None:
        from companion.play.kind import KIND
        from companion.tables.kinds import KINDS

        KINDS[KIND.name] = KIND
