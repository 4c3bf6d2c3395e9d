from django.apps import AppConfig


class PorandubaConfig(AppConfig):
    name = "companion.screens.poranduba"

    def ready(self) -> None:
        from companion.games.poranduba import SPEC
        from companion.screens.poranduba import play_board, rules_page, tracker_board, urls
        from companion.screens.registry import install
        from companion.trackers.poranduba import TRACKER

        install(
            SPEC,
            tracker=TRACKER,
            board=tracker_board.BOARD,
            screen=play_board.SCREEN,
            rules=rules_page.PAGE,
            routes=urls.urlpatterns,
        )
