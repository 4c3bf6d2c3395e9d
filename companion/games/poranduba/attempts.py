"""Declaring an attempt, checking it again after the responses, and paying for its result."""

from collections.abc import Sequence

from companion.games.poranduba import challenges, outcomes, playing, trickery
from companion.games.poranduba.actions import Numbers, action, picks
from companion.games.poranduba.challenges import COMBAT, TRICKERY
from companion.games.poranduba.modes import TEAMS
from companion.games.poranduba.prospects import Prospect
from companion.games.poranduba.protection import threaten
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, Frame, Rule, State

ATTEMPT, ALL_OR_NOTHING = "attempt", "all-or-nothing"
AT_PARTNERS = "partner-"  # before either verb, for the partner's Challenge


def challenge_named(state: State, seat: int, verb: str) -> int:
    if verb.startswith(AT_PARTNERS):
        return state.partners_challenge(seat)
    return state.challenge_of(seat)


def attempt_options(state: State, seat: int) -> Sequence[str]:
    if state.step != "action" or state.paused[seat] & NO_ATTEMPT:
        return ()
    own = state.challenges[state.box_of[seat]]
    options = [] if own == NO_CARD else _options_against(state, seat, own, "")
    if state.mode is TEAMS and (partners := state.partners_challenge(seat)) != NO_CARD:
        options += _options_against(state, seat, partners, AT_PARTNERS)
    return options


def _options_against(state: State, seat: int, challenge: int, prefix: str) -> list[str]:
    facts = state.lineup(seat)[state.faces[challenge]]
    if not facts.ways:
        options = []
    elif facts.terms.kind is TRICKERY:
        options = [prefix + ATTEMPT]
    else:
        options = _naming(prefix + ATTEMPT, facts, state.fields[seat])
    if facts.all_or_nothing:
        options.append(prefix + ALL_OR_NOTHING)
    return options


def _naming(verb: str, facts: Prospect, field: list[int]) -> list[str]:
    named = []
    for way in facts.ways:
        cards = []
        for at in way:
            cards.append(field[at])
        cards.sort()
        named.append(action(verb, tuple(cards)))
    return named


def declare(state: State, seat: int, verb: str, participants: Numbers) -> None:
    card, all_in = challenge_named(state, seat, verb), verb.endswith(ALL_OR_NOTHING)
    state.step = "challenge"
    shown = state.show_all(state.fields[seat] if all_in else participants)
    data = {"seat": seat, "card": state.show(card), "cards": shown, "all_or_nothing": all_in}
    state.tell("attempted", data)
    state.stack.append(Frame("attempt", seat, card, int(all_in), participants))
    playing.open_responses(state, seat, card, playing.TO_ATTEMPT)


def _why_it_lapses(state: State, frame: Frame, participants: Numbers) -> str | None:
    if frame.card not in state.challenges:
        return "challenge_gone"
    if state.paused[frame.seat] & NO_ATTEMPT:
        return "paused_challenge"
    lineup = state.lineup(frame.seat)
    facts, field = lineup[state.faces[frame.card]], lineup.cards
    if frame.number:
        holds = facts.all_or_nothing
    else:
        team = state.cards(participants) if frame.cards else field
        holds = challenges.meets(facts.terms, team, field)
    return None if holds else "falls_short"


def _resolve(state: State, frame: Frame, _verb: str, _numbers: Numbers) -> None:
    """`cards` were declared as participants, and `number` is 1 for All-or-Nothing."""
    seat, card, field = frame.seat, frame.card, state.fields[frame.seat]
    participants = tuple([declared for declared in frame.cards if declared in field])
    if why := _why_it_lapses(state, frame, participants):
        state.tell("attempt_lapsed", {"seat": seat, "card": state.show(card), "why": why})
        return
    terms = state.terms(card)
    if terms.kind is TRICKERY:
        trickery.begin(state, seat, card)
        return
    state.step = "result"
    way = tuple(map(field.index, participants))
    risk = challenges.stakes(
        terms, state.lineup(seat).cards, way, all_or_nothing=bool(frame.number)
    )
    if terms.kind is not COMBAT or trickery.flip_coin(state, seat):
        outcomes.win(state, seat, card, terms.kind.value)
        at_stake = risk.on_win
    else:
        outcomes.lose(state, seat, card)
        at_stake = risk.on_loss
    cards = tuple([field[at] for at in at_stake])
    if state.result or not cards:
        return
    if risk.one_on_loss:
        state.stack.append(Frame("weakest", seat, card, 0, cards))
    else:
        threaten(state, seat, cards, card)


def _weakest_options(_state: State, frame: Frame) -> list[str]:
    return picks(frame.cards, 1)


def _give_up_weakest(state: State, frame: Frame, _verb: str, cards: Numbers) -> None:
    threaten(state, frame.seat, cards, frame.card)


RULES = {"attempt": Rule(_resolve), "weakest": Rule(_give_up_weakest, _weakest_options)}
