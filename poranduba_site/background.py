"""The work that a server takes up at start without waiting for a visitor."""


def resume() -> None:
    # Imported here: a server module calls this once it has set Django up.
    from companion.play import bot_driver
    from companion.trials import runner

    bot_driver.keep_polling()
    runner.wake()
