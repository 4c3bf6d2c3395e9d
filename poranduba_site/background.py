"""What a server does by itself, without waiting for a visitor. Import it once Django is set up."""

from cards.web import process_pool
from cards.web.background_loop import BackgroundLoop
from companion.play import bot_driver
from companion.trials import runner
from poranduba_site.operations import housekeeping, query_watchdog, sqlite_file


def start() -> None:
    query_watchdog.start()
    if seconds := sqlite_file.check():  # Before the first `/healthz`.
        BackgroundLoop("file checks", sqlite_file.check).wake_after(seconds)
    BackgroundLoop("housekeeping jobs", housekeeping.clear_away).wake()
    bot_driver.keep_polling()
    runner.wake()


def stop() -> None:
    process_pool.close()
    sqlite_file.checkpoint()
