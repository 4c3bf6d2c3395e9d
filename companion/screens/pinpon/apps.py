from django.apps import AppConfig


class PinPonConfig(AppConfig):
    name = "companion.screens.pinpon"

    def ready(self) -> None:
        from companion.games.pinpon import SPEC
        from companion.screens.pinpon import play_board, rules_page, tracker_board
        from companion.screens.registry import install
        from companion.trackers.pinpon import TRACKER

        install(
            SPEC,
            tracker=TRACKER,
            board=tracker_board.BOARD,
            screen=play_board.SCREEN,
            rules=rules_page.PAGE,
        )
