from django.apps import AppConfig


class PinduaConfig(AppConfig):
    name = "companion.screens.pindua"

    def ready(self) -> None:
        from companion.games.pindua import SPEC
        from companion.screens.pindua import play_board, rules_page, tracker_board, urls
        from companion.screens.registry import install
        from companion.trackers.pindua import TRACKER

        install(
            SPEC,
            tracker=TRACKER,
            board=tracker_board.BOARD,
            screen=play_board.SCREEN,
            rules=rules_page.PAGE,
            routes=urls.urlpatterns,
        )
