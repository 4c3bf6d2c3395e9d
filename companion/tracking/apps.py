from django.apps import AppConfig


class TrackingConfig(AppConfig):
    name = "companion.tracking"

    def ready(self) -> None:
        from companion.tables.kinds import KINDS
        from companion.tracking.kind import KIND

        KINDS[KIND.name] = KIND
