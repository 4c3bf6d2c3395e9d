"""The guided game's deal, and an opponent that does only what a lesson has taught."""

from collections import Counter
from collections.abc import Sequence

from cards.definitions import Card, Catalogue
from companion.games.poranduba.actions import DECLINE
from companion.games.poranduba.fields import FIELD_LIMIT
from companion.games.protocol import View
from companion.play.screen import GuidedGame

# With the bundled cards this deals the learner a Toil, a Combat and an Endurance, and
# following the lessons wins them with no other question asked.
FIRST_SEED = 17930
SEEDS_TRIED = 200


def suits_a_lesson(view: View, catalogue: Catalogue) -> bool:
    """A plain Toil that the opening hand can pay, so that the first win comes soon."""
    seat = view["seats"][0]
    if not seat["challenge"] or view["decision"]["kind"] != "turn":
        return False
    terms = catalogue[seat["challenge"]["slug"]].challenge
    if terms is None or not terms.elements or terms.effect or terms.condition:
        return False
    playable = (catalogue[ref["slug"]] for ref in view["decision"].get("candidates", ()))
    return Counter(terms.elements) <= Counter(card.element for card in playable)


def opponents_action(view: View, actions: Sequence[str], catalogue: Catalogue) -> str:
    """Summons plain cards and tries plain Challenges, but leaves the last one to the learner.

    It never responds, and never fills its field, which could charge a toll.
    """
    decision, own = view["decision"], view["seats"][view["to_act"]]
    if decision["kind"] != "turn":
        return DECLINE if DECLINE in actions else actions[0]
    hand = {ref["id"]: catalogue[ref["slug"]] for ref in own["hand"]}
    has_room = len(own["field"]) < FIELD_LIMIT - 1
    may_win = own["won"] < view["challenges_needed"] - 1
    for option in decision["options"]:
        if option["verb"] == "play" and has_room and _is_plain(hand[option["cards"][0]]):
            return str(option["action"])
    attempts = [option for option in decision["options"] if option["verb"] == "attempt"]
    if attempts and may_win and attempts[0]["cards"]:  # A Trickery takes none, and asks a judge.
        is_plain = not catalogue[own["challenge"]["slug"]].icons
        return str(attempts[0]["action"]) if is_plain else "end"
    return "end"


def _is_plain(card: Card) -> bool:
    return card.stays_on_field and card.is_normal


GUIDED = GuidedGame(
    seeds=range(FIRST_SEED, FIRST_SEED + SEEDS_TRIED),
    suits=suits_a_lesson,
    opponent=opponents_action,
)
