"""The pending decision, described so that a screen can offer it without knowing any rule."""

from collections.abc import Collection

from companion.games.poranduba import attempts, challenges, playing, refusals
from companion.games.poranduba.actions import DECLINE, PICK, PLAY, Numbers, parse
from companion.games.poranduba.state import NO_CARD, Frame, State
from companion.games.poranduba.view_types import AttemptView, Costs, Decision, Option, ShownCard

_VERBS_OF_NUMBERS = ("seat", "hide", "guess")
# The commonest actions need no parsing.
_PLAYED = {action: card for card, action in enumerate(PLAY)}
_PICKED = {action: card for card, action in enumerate(PICK)}
_BARE = frozenset(("end", DECLINE))
_CERTAIN = (challenges.TOIL, challenges.ENDURANCE)
# Each with whether it is All-or-Nothing.
_VERBS_OF_ATTEMPTS = {
    prefix + verb: verb == attempts.ALL_OR_NOTHING
    for prefix in ("", attempts.AT_PARTNERS)
    for verb in (attempts.ATTEMPT, attempts.ALL_OR_NOTHING)
}


def describe_decision(state: State, viewer: int | None, tolls: Collection[str]) -> Decision | None:
    """Everyone learns who is deciding and about what; only that seat sees the answers.

    `tolls` are those on the viewer.
    """
    if state.to_act is None:
        return None
    frame = state.stack[-1]
    kind, seat, card, _, _ = frame
    decision: Decision = {"seat": seat, "kind": kind, "source": None}
    if card != NO_CARD:
        decision["source"] = state.show(card)
        _add_context(decision, state, frame)
    if viewer == seat:
        _add_answers(decision, state, frame, tolls)
    return decision


def _add_context(decision: Decision, state: State, frame: Frame) -> None:
    if frame.kind == "respond":
        decision["answering"] = "attempt" if frame.number == playing.TO_ATTEMPT else "card"
    elif frame.kind == "protect":
        decision["threatened"] = [card for card in frame.cards if card in state.fields[frame.seat]]
    elif frame.kind in ("task", "judge"):
        decision["task"], decision["prompt"] = str(state.terms(frame.card).task), frame.number
        if frame.kind == "judge":
            decision["on_honour"] = frame.seat == state.active
    elif frame.kind in ("sticks", "guess"):
        decision["round"], decision["called"] = frame.number, list(frame.cards)


def _add_answers(decision: Decision, state: State, frame: Frame, tolls: Collection[str]) -> None:
    faces = state.faces
    options: list[Option] = []
    named: dict[int, ShownCard] = {}
    fewest, most, can_attempt = 0, 1, False
    for action in state.options:
        if (card := _PLAYED.get(action)) is not None:
            face = faces[card]
            costs: Costs = {
                "fated_burden": face.burden,
                "toll": face.toll if face.toll in tolls else None,
            }
            options.append({"action": action, "verb": "play", "cards": [card], "costs": costs})
            named[card] = {"id": card, "slug": face.slug}
            continue
        if action in _BARE:
            options.append({"action": action, "verb": action, "cards": []})
            continue
        if (card := _PICKED.get(action)) is not None:
            options.append({"action": action, "verb": "pick", "cards": [card]})
            named[card] = {"id": card, "slug": faces[card].slug}
            fewest = 1
            continue
        verb, numbers = parse(action)
        if verb in _VERBS_OF_NUMBERS:
            options.append({"action": action, "verb": verb, "cards": [], "number": numbers[0]})
            continue
        option: Option = {"action": action, "verb": verb, "cards": [*numbers]}
        options.append(option)
        for card in numbers:
            if card not in named:
                named[card] = {"id": card, "slug": faces[card].slug}
        if verb == "pick":
            fewest, most = min(fewest or len(numbers), len(numbers)), max(most, len(numbers))
        elif verb in _VERBS_OF_ATTEMPTS:
            option["attempt"], can_attempt = _attempt(state, frame.seat, verb, numbers), True
    decision["options"], decision["candidates"] = options, [*named.values()]
    decision["pick"] = {"min": fewest, "max": most} if fewest else None
    if frame.kind == "turn":
        decision["no_attempt"] = None if can_attempt else refusals.why_no_attempt(state, frame.seat)


def _attempt(state: State, seat: int, verb: str, participants: Numbers) -> AttemptView:
    card, field = attempts.challenge_named(state, seat, verb), state.fields[seat]
    lineup, all_in, faces = state.lineup(seat), _VERBS_OF_ATTEMPTS[verb], state.faces
    facts = lineup[faces[card]]
    terms, cards = facts.terms, lineup.cards
    way: challenges.Positions = ()
    for participant in participants:
        way += (field.index(participant),)
    on_win, on_loss, one_on_loss = challenges.stakes(terms, cards, way, all_or_nothing=all_in)
    total = facts.progress.have if all_in or len(way) == len(cards) else facts.total_of(way)
    at_stake, persisting = [], []
    for at in on_win or on_loss:
        at_stake.append(field[at])
        if faces[field[at]].persists and field[at] not in state.spent:
            persisting.append(field[at])
    return {
        "challenge": card,
        "all_or_nothing": all_in,
        "total": total,
        "need": challenges.needed(terms, all_or_nothing=all_in),
        "certain": terms.kind in _CERTAIN,
        "on_win": at_stake if on_win else [],
        "on_loss": at_stake if on_loss else [],
        "one_on_loss": one_on_loss,
        "persisting": persisting,
    }
