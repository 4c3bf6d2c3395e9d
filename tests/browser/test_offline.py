"""The installed app, on localhost. Stopping the server is the one sure way to be offline."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.test_live_tables import agree, counter, start, tap
from tests.support.offline import KEPT, wait_until
from tests.support.server import Server


def test_stories_and_a_started_tracker_open_offline_and_a_release_replaces_the_last(visit):
    with Server() as server:
        phone = start(visit, "pindua", server=server, secure=True, service_workers="allow")
        table = urlsplit(phone.url).path
        tap(phone, "score", player=0, suns=4)
        agree([phone], scores_0=2)
        wait_until(phone, KEPT, "/offline/stock.json")
        wait_until(phone, KEPT, table)

        # Make what is kept look like an earlier release's, and let the worker install anew.
        phone.goto("/cards/boitata/")
        phone.evaluate(
            """async (table) => {
              await (await navigator.serviceWorker.ready).unregister();
              await caches.delete((await caches.keys()).find((name) => name.endsWith("-personal")));
              await (await caches.open("poranduba-old-personal")).put(table, new Response("old"));
            }""",
            table,
        )
        phone.goto("about:blank")
        phone.goto("/")
        wait_until(phone, "caches.has('poranduba-old-personal').then((has) => !has)")
        wait_until(phone, "Boolean(navigator.serviceWorker.controller)")
        app = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
        assert (app["errors"], app["manifest"]["display"]) == ([], "kStandalone")

        server.kill()
        phone.goto("/c/uirapuru")
        expect(phone.get_by_role("heading", level=1)).to_have_text("Uirapuru")
        assert phone.locator("main img").first.evaluate("(i) => i.decode().then(() => true)")
        phone.goto("/play/")
        expect(phone.get_by_role("heading", level=1)).to_have_text("No connection")
        phone.goto(table)
        tap(phone, "score", player=0, suns=5)
        expect(counter(phone, "scores.0")).to_have_text("6")

        server.start()
        agree([phone], scores_0=6)
