"""A site with one of everything in it, and five visitors who stand differently towards it."""

import copy
import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qsl

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from cards.catalogue import forget_cached
from cards.models import OwnCardsLink, StoryOverride
from cards.owner import card_photos
from cards.stories import REGIONS
from companion.tables import joining
from companion.tables.models import Role, Table
from decks.starter import starter_deck
from poranduba_site.accounts.ownership import new_owner_path
from tests.security.calls import ROLES
from tests.support.photos import saved

PASSWORD = "mandioca-brava"
PRIVATE_NAME = "Segredo do Curupira"
CSRF_TOKEN = "t" * 32


class Stage:
    def __init__(self):
        self.browsers = {
            role: Client(enforce_csrf_checks=True, headers={"Accept-Language": "en"})
            for role in ROLES
        }
        for browser in self.browsers.values():
            browser.cookies["csrftoken"] = CSRF_TOKEN
        self.names = {"password": PASSWORD, "region": next(iter(REGIONS))}
        self.keys = {}
        self._add_accounts()
        self._add_decks()
        self._add_tables()
        self._add_own_cards()
        self._add_the_owners_content()

    def _post(self, role, path, body=None, method="POST"):
        response = self.browsers[role].generic(
            method, f"/api/v1/{path}", json.dumps(body), "application/json",
            headers={"X-CSRFToken": CSRF_TOKEN},
        )  # fmt: skip
        assert response.status_code < 300, response.content
        return response.content and response.json()

    def _add_accounts(self):
        watcher = User.objects.create_user("watcher", password=PASSWORD)
        self.browsers["watcher"].force_login(watcher)
        self.browsers["owner"].force_login(User.objects.create_superuser("dona", password=PASSWORD))
        self.names |= {"watcher_id": watcher.pk, "owner_key": new_owner_path().split("/")[-2]}

    def _add_decks(self):
        made = {
            "private": {"name": PRIVATE_NAME, "visibility": "private", "cards": starter_deck()},
            "shared": {"name": "Roda", "cards": {"boitata": 1}},
            "deleted": {"name": PRIVATE_NAME},
            "source": {"name": "Roda", "visibility": "published", "cards": starter_deck()},
        }
        decks = {name: self._post("holder", "decks/", body) for name, body in made.items()}
        for name, deck in decks.items():
            self.names |= {name: deck["id"], f"{name}_key": deck["key"]}
            self.keys[name] = {"holder": deck["key"]}
        self.names |= {
            "published": decks["source"]["published_as"],
            "code": decks["shared"]["code"],
        }
        change = {"version": 1, "cards": starter_deck()}
        self._post("holder", f"decks/{self.names['shared']}/", change, "PATCH")
        self._post("holder", f"decks/{self.names['deleted']}/", {}, "DELETE")
        self._post("watcher", f"decks/{self.names['published']}/report/", {"reason": "spam"})

    def _add_tables(self):
        tracker = self._open("tracker", "tracker", "pindua", ["Ana", "Bia"])
        self.keys["tracker"] = {"holder": tracker["key"]}
        self.names["scoring_key"] = joining.scoring_key(Table.objects.get(pk=tracker["id"]))
        self.browsers["seat"].get(f"/tables/{tracker['id']}/join/{self.names['scoring_key']}/")

        with_guest = ["Ana", {"name": "Bia", "invite": True}]
        played = self._open("played", "play", "poranduba", with_guest, first_seat=0)
        secret = self.names["spent_invitation"] = played["invites"][1].split("/")[-2]
        taken = self._post("seat", f"tables/{played['id']}/seat/{secret}/")
        self.keys["played"] = {"holder": played["seat_keys"][0], "seat": taken["key"]}
        seen = self._post("holder", f"tables/{played['id']}/", method="GET")
        self.names["action"] = seen["actions"][0]

        waiting = self._open("waiting", "play", "pindua", with_guest)
        self.names["invitation"] = waiting["invites"][1].split("/")[-2]

        finished = self._open("finished", "play", "pindua", ["Ana", "Bia"])
        concession = {"event_id": "end", "type": "concede", "seat": 0}
        self._post("holder", f"tables/{finished['id']}/events/", concession)
        self.replay = self.browsers["holder"].get(f"/tables/{finished['id']}/replay.json").content

    def _open(self, name, kind, game, players, **options):
        body = {"kind": kind, "game": game, "players": players, "options": options}
        opened = self._post("holder", "tables/", body)
        code = joining.code_for(Table.objects.get(pk=opened["id"]), Role.WATCHER).text
        self.browsers["watcher"].post("/join/", {"code": code, "csrfmiddlewaretoken": CSRF_TOKEN})
        self.names |= {name: opened["id"], f"{name}_key": opened["key"], "watching_code": code}
        return opened

    def _add_own_cards(self):
        self._post("holder", "my-cards/boitata/", {"artist": "Bia"}, "PUT")
        self.browsers["holder"].post("/my-cards/share/", {"csrfmiddlewaretoken": CSRF_TOKEN})
        self.names["cards_link"] = OwnCardsLink.objects.get().id

    def _add_the_owners_content(self):
        self.photo = saved(Image.new("RGB", (8, 8), "red")).read()
        card_photos.store_photo("uirapuru", SimpleUploadedFile("photo.jpg", self.photo))
        StoryOverride.objects.create(slug="uirapuru", language="en", text="A bird sings.")
        self.names["photo"] = card_photos.photo_of("uirapuru").digest
        for model in admin.site._registry:
            self.names[f"{model._meta.model_name}_row"] = model.objects.earliest("pk").pk

    def fill(self, text):
        return re.sub(r"<(\w+)>", lambda name: str(self.names[name[1]]), text)

    def content_of(self, call):
        """JSON as it would be parsed, or a form as a list of pairs."""
        body = self.fill(call.body)
        return json.loads(body) if body.startswith("{") else parse_qsl(body)

    def _encoded(self, content):
        if isinstance(content, dict):
            return json.dumps(content), "application/json"
        files = {
            "@cards": b"slug,strength\nboitata,7\n",
            "@list": b"2 Boitata",
            "@photo": self.photo,
            "@replay": self.replay,
        }
        form = {
            name: SimpleUploadedFile("sent", files[value]) if value in files else value
            for name, value in content
        }
        return (encode_multipart(BOUNDARY, form) if form else b""), MULTIPART_CONTENT

    def send(self, call, role, *, address=None, content=None, token=True, **headers):
        """Make a call and take back all that it did. The answer's `writes` are its changes."""
        browser = self.browsers[role]
        data, content_type = self._encoded(self.content_of(call) if content is None else content)
        if token:
            headers["X-CSRFToken"] = CSRF_TOKEN
        with _taken_back(browser) as writes:
            response = browser.generic(
                call.method, address or self.fill(call.address), data, content_type, headers=headers
            )
        response.writes = writes
        return response


@contextmanager
def _taken_back(browser):
    def note(execute, sql, parameters, many, context):
        if not many and any(isinstance(each, str) and "\0" in each for each in parameters or ()):
            raise ValueError("PostgreSQL would refuse this NUL, which SQLite lets through.")
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            writes.append(sql)
        return execute(sql, parameters, many, context)

    writes, cookies = [], copy.deepcopy(browser.cookies)
    try:
        with transaction.atomic(), connection.execute_wrapper(note):
            yield writes
            transaction.set_rollback(True)
    finally:
        browser.cookies = cookies
        if any('"cards_' in sql for sql in writes):
            forget_cached()
        if any('"auth_' in sql or '"django_session' in sql for sql in writes):
            cache.clear()


def status_of(response):
    signs_in = response.get("Location", "").startswith(("/accounts/login/", "/admin/login/"))
    return "in" if signs_in else str(response.status_code)
