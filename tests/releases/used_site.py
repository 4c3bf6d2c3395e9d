"""Fills a new site with one of everything that people keep in it."""

import io
import random
from dataclasses import replace

from django.contrib.auth.models import User
from django.test import Client
from PIL import Image

from cards.catalogue import current_catalogue, publish
from cards.models import StoryOverride
from cards.owner.card_photos import photo_of, store_photo
from decks.starter import starter_deck
from tests.releases.calls import send

# The fields whose meaning is promised. Wording and advice may change between releases.
LASTING = {
    *("id", "slug", "name", "author", "notes", "visibility", "version", "code", "cards", "likes"),
    *("count", "results", "change", "strength", "state", "actions", "finished", "winners"),
    *("players", "scores", "fire", "outcome", "won", "turn", "solo_score", "active_seat", "seats"),
    *("field", "beleleu", "hand", "hand_count", "deck_count", "decision", "kind", "seat", "source"),
    *("table", "shared", "pile", "road", "colours", "open", "die", "engine"),
}
MID_EFFECT = {"search", "rescue", "enchantment", "evil_eye", "return"}
TRACKED = {
    "pindua": [{"type": "score", "player": n % 2, "suns": 3 + n} for n in range(3)],
    "pinpon": [{"type": "flame"}, {"type": "flame"}],
    "poranduba": [{"type": "challenge_won", "player": 1}, {"type": "end_turn"}] * 2,
}


def lasting(value):
    if isinstance(value, list):
        return [lasting(each) for each in value]
    if not isinstance(value, dict) or not LASTING & set(value):
        return value
    return {name: lasting(each) for name, each in value.items() if name in LASTING}


class UsedSite:
    def __init__(self):
        self.calls = None
        self.chance = random.Random(1)
        self.trackers = [self.track(game, taps) for game, taps in TRACKED.items()]
        # Dealt before the owner's revision, so these pin the one before it.
        self.finished = [self.play(game) for game in ("poranduba", "pindua", "pinpon")]
        self.mid_effect = self.play_until_mid_effect()
        self.invited = self.open("play", "pindua", ["Ana", {"name": "Bia", "invite": True}])
        self.revise_the_catalogue()
        self.save_decks()

    def ask(self, method, path, body=None, key=None, **more):
        """Once `calls` is a list, each call joins it."""
        call = {"method": method, "path": path if path[0] == "/" else f"/api/v1/{path}", **more}
        call |= {name: value for name, value in (("body", body), ("key", key)) if value}
        response = send(call)
        assert response.status_code == call.setdefault("status", response.status_code)
        assert response.status_code < 400 or "status" in more, (call, response.content)
        answer = response.json() if response["Content-Type"] == "application/json" else None
        if self.calls is not None:
            self.calls.append(call | ({"answer": lasting(answer)} if answer else {}))
        return answer

    def open(self, kind, game, players=("Ana", "Zé d’Água")):
        return self.ask("POST", "tables/", {"kind": kind, "game": game, "players": players})

    def send_event(self, table, key, event):
        body = {"event_id": f"{self.chance.getrandbits(64):x}", **event}
        return self.ask("POST", f"tables/{table['id']}/events/", body, key)

    def track(self, game, taps):
        table = self.open("tracker", game)
        for tap in [*taps, {"type": "undo"}]:
            self.send_event(table, table["key"], tap)
        return table

    def decisions(self, table):
        """Each decision as its seat sees it; a random action follows, unless the caller stops."""
        path = f"tables/{table['id']}/"
        while True:
            views = ((key, self.ask("GET", path, key=key)) for key in table["seat_keys"])
            key, view = next(((k, v) for k, v in views if v.get("actions")), (None, None))
            if view is None:
                return
            yield view
            action = {"action": self.chance.choice(view["actions"]), "version": view["version"]}
            self.send_event(table, key, {"type": "action", **action})

    def play(self, game):
        table = self.open("play", game)
        for _ in self.decisions(table):
            pass
        return table

    def play_until_mid_effect(self):
        while True:
            table = self.open("play", "poranduba")
            for view in self.decisions(table):
                if view["state"]["decision"]["kind"] in MID_EFFECT:
                    return table

    def revise_the_catalogue(self):
        catalogue = current_catalogue()
        card = next(each for each in catalogue.values() if "strength" in each.provisional)
        self.revised = replace(
            card,
            strength=card.strength % 5 + 1,
            provisional=tuple(name for name in card.provisional if name != "strength"),
        )
        cards = {**catalogue, card.slug: self.revised}
        publish(cards.values(), "A made-up value, for this fixture", catalogue.revision)
        StoryOverride.objects.create(slug=card.slug, language="en", text="As grandmother told it.")
        picture = io.BytesIO()
        Image.new("RGB", (63, 88), "orange").save(picture, "PNG")
        picture.seek(0)
        store_photo(card.slug, picture)

    def save_decks(self):
        def save(name, cards, **more):
            return self.ask("POST", "decks/", {"name": name, "cards": cards, **more})

        self.private = save("Só meu 🔥", {"boitata": 2}, visibility="private", notes="um\ndois")
        self.published = save("Festa", starter_deck(), visibility="published", author="Ana")
        change = {"version": 1, "cards": {"boitata": 3}}
        self.ask("PATCH", f"decks/{self.private['id']}/", change, self.private["key"])
        browser = Client(headers={"Host": "localhost"})
        browser.get(self.private["edit_url"])
        self.browser_cookies = {"browser": browser.cookies["browser"].value}
        Client().force_login(User.objects.create_superuser("owner"))

    def record_calls(self):
        self.calls = []
        private, key = f"decks/{self.private['id']}/", self.private["key"]
        self.ask("GET", private, status=404)
        self.calls[-1].pop("answer")
        self.ask("GET", private, key=key)
        self.ask("GET", "decks/", cookies=self.browser_cookies)
        self.ask("GET", f"{private}history/", key=key)
        self.ask("PATCH", private, {"version": 2, "name": "Ainda meu"}, key)
        self.ask("GET", f"decks/{self.published['published_as']}/")
        self.ask("GET", f"deck-codes/{self.published['code']}/")
        self.ask("GET", f"cards/{self.revised.slug}/")
        self.ask("GET", f"/cards/{self.revised.slug}/", shows="As grandmother told it.")
        self.ask(
            "GET", f"/cards/{self.revised.slug}/photo-{photo_of(self.revised.slug).digest}.jpg"
        )
        self.ask("POST", self.invited["invites"][1].split("/", 3)[3])
        for table in self.trackers:
            self.ask("GET", f"tables/{table['id']}/", key=table["key"])
            for event_type in ("redo", "undo", "undo", "finish"):
                self.send_event(table, table["key"], {"type": event_type})
        for table in self.finished:
            self.ask("GET", f"tables/{table['id']}/", key=table["seat_keys"][0])
            self.ask("GET", f"/tables/{table['id']}/replay/", status=200)
        for _ in zip(range(12), self.decisions(self.mid_effect), strict=False):
            pass
        return self.calls
