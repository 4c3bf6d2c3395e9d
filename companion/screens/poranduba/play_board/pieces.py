"""A card as it lies on the table: how it stands out, and what its reader says about it."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext
from msgspec import Struct

from cards import labels
from cards.definitions import Card, ChallengeKind, Effect, Target
from cards.web.language import say
from companion.games.poranduba import challenges
from companion.games.poranduba.refusals import explain
from companion.games.poranduba.view_types import Costs, ShownCard
from companion.screens.poranduba.play_board.looks import Look, looks_of
from companion.screens.poranduba.play_board.position import Position, ids_of

_ADDS = {
    ChallengeKind.COMBAT: gettext_lazy(
        "Strength: %(now)s/%(need)s now, %(then)s/%(need)s with it."
    ),
    ChallengeKind.ENDURANCE: gettext_lazy(
        "Health: %(now)s/%(need)s now, %(then)s/%(need)s with it."
    ),
    ChallengeKind.TOIL: gettext_lazy("Elements: %(now)s/%(need)s now, %(then)s/%(need)s with it."),
}


class Piece(Struct, omit_defaults=True):
    """What is left out is looked for in the sections around it, so they use none of these names."""

    id: int
    look: Look
    zone: str
    comes_from: str = ""  # the glide key of the pile that it seems to leave
    states: Sequence[str] = ()
    is_hinted: bool = False
    spoken_state: str = ""
    why_not: str = ""
    notes: Sequence[str] = ()
    play_action: str = ""
    play_label: str = ""
    adds: str = ""  # what playing it would bring to the Challenge


class Pieces:
    """Makes the pieces of one position."""

    def __init__(self, position: Position, advised: Collection[int]) -> None:
        self.position, self.advised = position, advised
        self.looks = looks_of(position.scene.catalogue)
        self.plays = {option["cards"][0]: option for option in position.options_to("play")}

    def lay(self, refs: Iterable[ShownCard], zone: str, comes_from: str = "") -> list[Piece]:
        return [self.piece(ref, zone, comes_from) for ref in refs]

    def piece(self, ref: ShownCard, zone: str, comes_from: str = "") -> Piece:
        number = ref["id"]
        piece = Piece(number, self.looks[ref["slug"]], zone, comes_from)
        piece.why_not, piece.notes = self._obstacles.get(number, ""), self._notes.get(number, ())
        if states := self._states(number):
            piece.states, piece.is_hinted = tuple(states), "hinted" in states
            piece.spoken_state = " ".join(filter(None, states.values()))
        if play := self.plays.get(number):
            card, costs = self.position.card(ref), play["costs"]
            piece.notes = (*_cautions(card, costs), *piece.notes)
            piece.play_action, piece.play_label = play["action"], _play_label(card)
            piece.adds = self._adds(card, costs)
        return piece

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
        reasons = {why: say(explain(why)) for why in {entry["why"] for entry in unplayable}}
        return {entry["card"]: reasons[entry["why"]] for entry in unplayable}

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
