"""A card as it lies on the table: how it stands out, and what its reader says about it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_lazy, ngettext, pgettext
from django.utils.translation import gettext as _

from cards import labels
from cards.art.face import Face, face_of
from cards.art.palettes import palette_name
from cards.definitions import Card, ChallengeKind, Effect, Target
from cards.rules_text import rules_text
from cards.web.language import say
from companion.games.poranduba import challenges
from companion.games.poranduba.refusals import explain
from companion.games.poranduba.view_types import Costs, ShownCard
from companion.screens.poranduba.play_board.position import Position, ids_of

MAX_WORD_LENGTH = 8
_ADDS = {
    ChallengeKind.COMBAT: gettext_lazy(
        "Strength: %(now)s/%(need)s now, %(then)s/%(need)s with it."
    ),
    ChallengeKind.ENDURANCE: gettext_lazy(
        "Health: %(now)s/%(need)s now, %(then)s/%(need)s with it."
    ),
    ChallengeKind.TOIL: gettext_lazy("Elements: %(now)s/%(need)s now, %(then)s/%(need)s with it."),
}


@dataclass(frozen=True, slots=True)
class Piece:
    id: int
    card: Card
    zone: str
    comes_from: str = ""  # the glide key of the pile that it seems to leave
    states: tuple[str, ...] = ()
    spoken_state: str = ""
    why_not: str = ""
    notes: tuple[str, ...] = ()
    play_action: str = ""
    play_label: str = ""
    adds: str = ""  # what playing it would bring to the Challenge

    @property
    def face(self) -> Face:
        return face_of(self.card)

    @property
    def palette(self) -> str:
        return palette_name(self.card)

    @property
    def shows_text(self) -> bool:
        """On a wide screen, the cards to choose from have room for their rules text."""
        return self.zone in ("hand", "tray")

    @property
    def has_a_long_word(self) -> bool:
        """Its name then takes smaller type, so that a narrow card need not break the word."""
        return max(map(len, self.card.name.replace("-", " ").split())) > MAX_WORD_LENGTH

    @property
    def type_line(self) -> str:
        return labels.type_line(self.card)

    @property
    def text(self) -> str:
        """With no star for what is provisional: the table says that once."""
        return rules_text(self.card) or _("Normal: no effect.")

    @property
    def effects(self) -> list[tuple[str, str]]:
        """A key to the icons on its face."""
        key = [(f"effect-{effect}", str(labels.EFFECTS[effect])) for effect in self.card.icons]
        return [*key, ("quick", str(labels.QUICK))] if self.card.is_quick else key

    @property
    def html(self) -> SafeString:
        return _drawn(self, get_language(), still=False)

    @property
    def still_html(self) -> SafeString:
        """For a list of cards that lie elsewhere, which nothing glides to."""
        return _drawn(self, get_language(), still=True)


# Most cards look the same from one move to the next, and drawing them is the bulk of a board.
@lru_cache(maxsize=4096)
def _drawn(piece: Piece, language: str, *, still: bool) -> SafeString:
    return render_to_string("screens/poranduba/play/piece.html", {"piece": piece, "still": still})


class Pieces:
    """Makes the pieces of one position."""

    def __init__(self, position: Position, advised: Collection[int]) -> None:
        self.position, self.advised = position, advised
        self.plays = {option["cards"][0]: option for option in position.options_to("play")}

    def lay(self, refs: Iterable[ShownCard], zone: str, comes_from: str = "") -> list[Piece]:
        return [self.piece(ref, zone, comes_from) for ref in refs]

    def piece(self, ref: ShownCard, zone: str, comes_from: str = "") -> Piece:
        number, card = ref["id"], self.position.card(ref)
        play, states = self.plays.get(number), self._states(number)
        return Piece(
            id=number,
            card=card,
            zone=zone,
            comes_from=comes_from,
            states=tuple(states),
            spoken_state=" ".join(filter(None, states.values())),
            why_not=self._obstacles.get(number, ""),
            notes=(*(_cautions(card, play["costs"]) if play else ()), *self._notes.get(number, ())),
            play_action=play["action"] if play else "",
            play_label=_play_label(card) if play else "",
            adds=self._adds(card, play["costs"]) if play else "",
        )

    def _adds(self, card: Card, costs: Costs) -> str:
        near = self.position.near
        terms = self.position.card(near["challenge"]).challenge if near["challenge"] else None
        if terms is None or terms.kind is ChallengeKind.TRICKERY or not card.stays_on_field:
            return ""
        field = [self.position.card(ref) for ref in near["field"]]
        now, then = challenges.progress(terms, field), challenges.progress(terms, [*field, card])
        if then.have <= now.have:
            return _("It adds nothing to this Challenge’s total.")
        figures = {"now": now.have, "then": then.have, "need": then.need}
        text = str(_ADDS[terms.kind]) % figures
        if costs["fated_burden"] or costs["toll"] == "field_toll":
            return f"{text} {_('That is before its cost.')}"
        return f"{text} {_('Enough!')}" if challenges.can_beat(terms, [*field, card]) else text

    def _states(self, number: int) -> dict[str, str]:
        """Each CSS modifier that applies, with its words for a screen reader."""
        position, states = self.position, {}
        if number in self.plays:
            states["playable"] = _("You can play it.")
        elif (
            number in self._obstacles and position.options and position.kind in ("turn", "respond")
        ):
            states["idle"] = self._obstacles[number]
        if number in self.advised:
            states["hinted"] = _("The hint suggests it.")
        if number in position.decision.get("threatened", ()):
            states["threatened"] = _("Under threat.")
        if (source := position.decision["source"]) and number == source["id"]:
            states["source"] = ""
        return states

    @cached_property
    def _obstacles(self) -> dict[int, str]:
        if self.position.scene.is_replay:
            return {}
        unplayable = self.position.view["unplayable"]
        return {entry["card"]: say(explain(entry["why"])) for entry in unplayable}

    @cached_property
    def _notes(self) -> dict[int, list[str]]:
        notes: dict[int, list[str]] = {}
        for seat in self.position.seats:
            for card in seat["spent"]:
                notes.setdefault(card, []).append(_("Its Persistence has already been used."))
            on_field = ids_of(seat["field"])
            for loan in seat["borrowed"]:
                if loan["card"] in on_field:
                    owner = self.position.scene.name(loan["owner"])
                    note = _("It came from another player’s deck: %(name)s.") % {"name": owner}
                    notes.setdefault(loan["card"], []).append(note)
        return notes


def unplayed_icons(card: Card) -> str:
    return ", ".join(str(labels.EFFECTS[effect]) for effect in card.unplayed_icons)


def _play_label(card: Card) -> str:
    if card.stays_on_field:
        return pgettext("card table", "Summon")
    return pgettext("card table", "Play")


def _cautions(card: Card, costs: Costs) -> Iterator[str]:
    if not card.stays_on_field and card.icons == (Effect.PROTECTION,):
        yield _(
            "Played now, it does nothing. Keep it: you will be asked when it can protect a card."
        )
    if any(
        ability.effect in (Effect.EVIL_EYE, Effect.RETURN)
        and ability.target is Target.ANY
        and not (ability.optional or ability.discards_from_hand)
        for ability in card.abilities
    ):
        yield _("The effect is mandatory: if only your side has a card that fits, that one goes.")
    if burden := costs["fated_burden"]:
        yield ngettext(
            "Cost: %(count)s Folk from your field goes to the Beleléu.",
            "Cost: %(count)s Folk from your field go to the Beleléu.",
            burden,
        ) % {"count": burden}
    if costs["toll"] == "hand_toll":
        yield _("Toll: another card from your hand goes to the Beleléu.")
    elif costs["toll"] == "field_toll":
        yield _("Toll: a card from your field goes to the Beleléu.")
