"""What a player's field can do and should beware of, by the engine's rules. Facts, not wording."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.definitions import Card, Challenge, Effect
from companion.games.poranduba import challenges, fields
from companion.trackers.poranduba.state import (
    PorandubaState,
)
from companion.trackers.poranduba.table_cards import as_printed, challenge_of, field_of
from companion.trackers.poranduba.tracker import mode_of
from companion.trackers.protocol import Setup


class FieldCard(NamedTuple):
    id: str
    card: Card
    spent: bool

    @property
    def has_persistence(self) -> bool:
        return self.card.ability(Effect.PERSISTENCE) is not None

    @property
    def persists(self) -> bool:
        return challenges.persists(self.card, spent=self.spent)


class Attempt(NamedTuple):
    """A way to face a Challenge. With `one_on_loss` the loser picks just one of `on_loss`."""

    using: list[FieldCard]
    on_win: list[FieldCard]
    on_loss: list[FieldCard]
    one_on_loss: bool
    protectors: list[FieldCard]  # each could be given up to save a card at stake

    @property
    def ids_on_win(self) -> list[str]:
        return [each.id for each in self.on_win]

    @property
    def losses(self) -> list[tuple[FieldCard | None, list[str]]]:
        """Each way to pay for a loss: the one card given up, if it is just one, and the ids."""
        if self.one_on_loss:
            return [(each, [each.id]) for each in self.on_loss]
        return [(None, [each.id for each in self.on_loss])] if self.on_loss else []


class Prospect(NamedTuple):
    """The answer to "can I beat it?"."""

    card: Card
    at_partner: bool
    progress: challenges.Progress
    cheapest: Attempt | None
    all_or_nothing: Attempt | None


class Caution(NamedTuple):
    code: str
    cards: tuple[Card, ...] = ()


def field_cards(setup: Setup, state: PorandubaState, player: int) -> list[FieldCard]:
    entries, cards = state["fields"][player], field_of(setup, state, player)
    return [
        FieldCard(entry["id"], card, entry["spent"])
        for entry, card in zip(entries, cards, strict=True)
    ]


def seats_faced(setup: Setup, player: int) -> list[int]:
    """Whose Challenges a player may attempt: their own and, in Teams, their partner's."""
    boxes, partner = setup.options["deck_of_seat"], mode_of(setup).partner(player)
    return [player] if partner is None or boxes[partner] == boxes[player] else [player, partner]


def prospects(setup: Setup, state: PorandubaState, player: int) -> Iterator[Prospect]:
    field = field_cards(setup, state, player)
    for seat in seats_faced(setup, player):
        card = challenge_of(setup, state, seat)
        if card and card.challenge:
            yield _prospect(card, card.challenge, field, at_partner=seat != player)


def unpaid_cards(setup: Setup, state: PorandubaState, player: int) -> list[FieldCard]:
    """The cheapest discards for the Challenge that the player won without naming any."""
    slug = state.get("unpaid", {}).get(str(player))
    card = as_printed(setup, state, slug) if slug else None
    if not (card and card.challenge):
        return []
    field = field_cards(setup, state, player)
    attempt = _prospect(card, card.challenge, field, at_partner=False).cheapest
    return attempt.on_win if attempt else []


def _prospect(
    card: Card, terms: Challenge, field: list[FieldCard], *, at_partner: bool
) -> Prospect:
    cards = [each.card for each in field]

    def at(positions: Iterable[int]) -> list[FieldCard]:
        return [field[position] for position in positions]

    def attempt(way: challenges.Positions, *, all_or_nothing: bool = False) -> Attempt:
        risk = challenges.stakes(terms, cards, way, all_or_nothing=all_or_nothing)
        on_win, on_loss = at(risk.on_win), at(risk.on_loss)
        protectors = _protectors(field, on_win + on_loss)
        return Attempt(at(way), on_win, on_loss, risk.one_on_loss, protectors)

    spent = [position for position, each in enumerate(field) if each.spent]
    way = challenges.cheapest(terms, cards, spent)
    all_in = None
    if challenges.can_go_all_or_nothing(terms, cards):
        all_in = attempt(tuple(range(len(field))), all_or_nothing=True)
    cheapest = None if way is None else attempt(way)
    return Prospect(card, at_partner, challenges.progress(terms, cards), cheapest, all_in)


def _protectors(field: list[FieldCard], at_stake: list[FieldCard]) -> list[FieldCard]:
    """Persistence comes first, so a card that it keeps needs no protector."""
    exposed = [each for each in at_stake if not each.persists]
    return [
        guard
        for guard in field
        if any(each is not guard and fields.may_protect(guard.card, each.card) for each in exposed)
    ]


def cautions(setup: Setup, state: PorandubaState, player: int) -> Iterator[Caution]:
    field = field_cards(setup, state, player)
    cards = [each.card for each in field]
    if state["paused"][player]:
        yield Caution("paused")
    opposing = (field_of(setup, state, seat) for seat in mode_of(setup).opponents[player])
    yield from map(Caution, sorted(fields.tolls_owed(opposing)))
    if not fields.has_room(len(cards)):
        yield Caution("field_full" if len(cards) == fields.FIELD_LIMIT else "field_over_limit")
    if masters := [card for card in cards if card.master]:
        if fields.is_fifth_master(masters[0], masters):
            yield Caution("four_masters")
        elif fields.is_fifth_master(masters[0], masters[1:]):
            yield Caution("fifth_master")
    if spent := tuple(each.card for each in field if each.has_persistence and each.spent):
        yield Caution("persistence_spent", spent)
