"""One seat's position as numbers, for `outlook` to weigh.

None names a card, and STR and HP count only against what Challenges ask, so the same weights
serve any values that the cards turn out to have.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cards.definitions import Card, Challenge, ChallengeKind, Destination, Effect, Target
from companion.games.poranduba import challenges, fields
from companion.games.poranduba.challenges import COMBAT, TRICKERY
from companion.games.poranduba.faces import Face
from companion.games.poranduba.fields import FIELD_LIMIT
from companion.games.poranduba.modes import side_of
from companion.games.poranduba.prospects import Prospect
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, State

Faces = tuple[Face, ...]

# Of a large catalogue, these many stand for the Challenges and the cards still to come.
MAX_CHALLENGES, MAX_CARDS = 15, 60
_USES = ("swap", "attack", "make_room", "fetch", "summon", "double_play", "pause", "harm")


class Position(NamedTuple):
    """All that the features depend on, so equal positions are weighed once."""

    field: Faces
    hand: Faces
    challenge: Face | None
    to_win: int  # Challenges
    rival_to_win: int  # 0 in Solo
    rival_field: int
    turns_left: int
    has_the_turn: bool
    paused: int
    spent: int
    can_rescue: bool


def position_of(state: State, seat: int) -> Position:
    faces, mode, challenge = state.faces, state.mode, state.challenge_of(seat)
    rival, field = mode.next_seat(seat), state.fields[seat]
    solo = mode.last_turn is not None
    turns_left = mode.last_turn - state.turn if mode.last_turn else max(map(len, state.decks)) // 2
    return Position(
        _in_order(faces[card] for card in field),
        _in_order(faces[card] for card in state.hands[seat]),
        None if challenge == NO_CARD else faces[challenge],
        mode.challenges_needed - len(state.won[side_of(seat)]),
        0 if solo else mode.challenges_needed - len(state.won[side_of(rival)]),
        0 if solo else len(state.fields[rival]),
        min(turns_left, 7),
        seat == state.active,
        state.paused[seat],
        len(state.spent.intersection(field)),
        bool(state.beleleu_of(seat)),
    )


def _in_order(faces: Iterable[Face]) -> Faces:
    return tuple(sorted(faces, key=_slug))


def _slug(face: Face) -> str:
    return face.slug


class Features:
    """For one catalogue, from which the cards and Challenges still to come are expected."""

    def __init__(self, cards: Iterable[Card]) -> None:
        cards = list(cards)
        self.challenges = [card.challenge for card in cards if card.challenge][:MAX_CHALLENGES]
        self.cards = [card for card in cards if not card.challenge][:MAX_CARDS]
        self._card = lru_cache(maxsize=256)(self._card_features)
        self._field = lru_cache(maxsize=2048)(self._field_features)
        self._supply = lru_cache(maxsize=64)(self._supply_for)

    def of(self, position: Position) -> list[float]:
        to_win, rival_to_win, solo = (
            position.to_win,
            position.rival_to_win,
            not position.rival_to_win,
        )
        return [
            *(to_win == 1, to_win == 2),
            *(rival_to_win == 1, rival_to_win == 2, position.rival_field / FIELD_LIMIT),
            *(solo, solo * position.turns_left / 3, (not solo) * (1 - position.turns_left / 7)),
            *(position.has_the_turn, position.spent, position.can_rescue),
            *(position.paused & NO_ATTEMPT != 0, position.paused & NO_PLAY != 0),
            *self._field(position.field),
            *self._hand_features(position.hand),
            *self._challenge_features(position),
        ]

    def _card_features(self, face: Face) -> tuple[float, list[int]]:
        """Its share of an average Challenge, and the places in `_USES` of what it can do."""
        counted = [terms for terms in self.challenges if terms.kind is not TRICKERY]
        share = sum(_share(terms, face.card) for terms in counted) / max(len(counted), 1)
        return share, sorted(map(_USES.index, _uses(face)))

    def _field_features(self, field: Faces) -> list[float]:
        cards = [face.card for face in field]
        certain = by_luck = all_in = near = 0.0
        for terms in self.challenges:
            prospect = Prospect(terms, cards)
            have, need, _, _ = prospect.progress
            if prospect.ways:
                by_luck += terms.kind in (COMBAT, TRICKERY)
                certain += terms.kind not in (COMBAT, TRICKERY)
            else:
                all_in += prospect.all_or_nothing
                near += min(have / need, 1) if need else 0.5
        third = max(len(self.challenges), 1) / 3
        return [
            *(len(field) / 3, len(field) == FIELD_LIMIT, len(field) == FIELD_LIMIT - 1),
            *(certain / third, by_luck / third, all_in / third, near / third),
            sum(self._card(face)[0] for face in field),
            any(face.is_folk for face in field),
            fields.toll_imposed_by(cards) is not None,
            max(sum(card.master for card in cards) - 2, 0),
            sum(card.ability(Effect.PERSISTENCE) is not None for card in cards),
            sum(face.protection is not None for face in field),
        ]

    def _hand_features(self, hand: Faces) -> list[float]:
        uses, shares = [0.0] * (2 * len(_USES)), []
        answers = guards = burdened = 0
        for face in hand:
            share, places = self._card(face)
            for place in places:
                at = 2 * place + face.is_lore
                uses[at] += 0.4 if uses[at] else 1  # a second of a sort adds less
            if not face.is_lore:
                shares.append(2 * share)
            answers += face.is_quick and bool(face.entry_effects)
            guards += face.is_lore and face.protection is not None
            burdened += face.burden > 0
        best = [*sorted(shares, reverse=True), 0, 0, 0][:3]
        counts = (len(shares) / 4, not shares, (len(hand) - len(shares)) / 3)
        return [*counts, *best, min(answers, 2), min(guards, 2), burdened / 2, *uses]

    def _supply_for(self, challenge: Face) -> tuple[float, float]:
        """Of the cards that may be drawn: how many help, and what an average one brings."""
        shares = [_share(challenge.terms(), card) for card in self.cards] or [0]
        return sum(map(bool, shares)) / len(shares), sum(shares) / len(shares)

    def _challenge_features(self, position: Position) -> list[float]:
        if position.challenge is None:
            return [0] * 22
        terms = position.challenge.terms()
        field = [face.card for face in position.field]
        now = Prospect(terms, field)
        then, summons = _built_up(now, [face for face in position.hand if not face.is_lore])
        certain, room = terms.kind not in (COMBAT, TRICKERY), FIELD_LIMIT - len(then.cards)
        helping, average_share = self._supply(position.challenge)
        lacking = 0 if then.ways else 1 - _filled(then)
        draws = min(lacking / (average_share or 0.01), 12)
        at_stake = 0.0
        if certain and (way := min(then.ways, key=len, default=None)):
            at_stake = len(way) / 3
        return [
            *(terms.kind is kind for kind in ChallengeKind),
            *(bool(now.ways), bool(now.ways) and certain, now.all_or_nothing and not now.ways),
            *(_filled(now), not now.progress.condition_met),
            *(bool(then.ways) and summons == count for count in (1, 2)),
            bool(then.ways) and summons > 2,
            bool(then.ways) and summons == 1 and certain,
            then.all_or_nothing and not then.ways,
            *(lacking, draws / 4, not then.ways and helping),
            not then.ways and not room,
            not now.ways and len(field) == FIELD_LIMIT,
            not then.ways and draws * helping > room,
            at_stake,
            bool(terms.effect),
        ]


def _share(terms: Challenge, card: Card) -> float:
    if not card.stays_on_field or not challenges.may_take_part(terms, card):
        return 0
    if terms.kind is TRICKERY:
        wanted = terms.condition
        return wanted.filter.matches(card) / wanted.amount if wanted else 0
    return min(challenges.contribution(terms, card) / challenges.needed(terms), 1)


def _filled(prospect: Prospect) -> float:
    """From 0 to 1, with a card's worth lacking while the condition is not met."""
    have, need, _, condition_met = prospect.progress
    filled = min(have / need, 1) if need else 1
    return filled if condition_met else min(filled, 0.7)


def _built_up(prospect: Prospect, hand: Sequence[Face]) -> tuple[Prospect, int]:
    """After summoning, best first, the cards in hand that help; and how many those were."""
    if prospect.ways:
        return prospect, 0
    terms, summons = prospect.terms, 0
    condition = terms.condition
    for face in sorted(hand, key=lambda face: -_share(terms, face.card)):
        if prospect.ways or len(prospect.cards) == FIELD_LIMIT:
            break
        wanted = (
            condition
            and not prospect.progress.condition_met
            and condition.filter.matches(face.card)
        )
        if not (wanted or _share(terms, face.card)):
            continue
        if face.burden > sum(map(fields.pays_a_burden, prospect.cards)):
            continue
        grown = Prospect(terms, [*prospect.cards, face.card])
        if wanted or grown.progress.have > prospect.progress.have:
            prospect, summons = grown, summons + 1 + face.burden
    return prospect, summons


def _uses(face: Face) -> set[str]:
    uses = set()
    for kind, ability in face.entry_effects.items():
        outward = ability.target in (Target.OPPONENT, Target.ANY)
        if kind in ("search", "rescue"):
            uses.add("summon" if ability.destination is Destination.FIELD else "fetch")
        elif kind in ("evil_eye", "return"):
            if ability.target is not Target.OWN:
                uses.add("attack")
            if ability.target is not Target.OPPONENT:
                uses.add("make_room")
        elif kind == "enchantment":
            uses |= {"attack", "summon"}
        elif kind in ("pause", "discard_cards"):
            if outward or not ability.optional:
                uses.add("pause" if outward else "harm")
        elif kind == "swap":
            uses.add("attack" if ability.target is Target.OPPONENT else "swap")
        else:
            uses.add(kind if kind in _USES else "fetch")
    return uses
