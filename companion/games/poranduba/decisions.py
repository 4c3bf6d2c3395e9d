"""The pending decision, described so that a screen can offer it without knowing any rule."""

from companion.games.poranduba import attempts, challenges, playing, refusals
from companion.games.poranduba.actions import Numbers, parse
from companion.games.poranduba.state import NO_CARD, Frame, State
from companion.games.poranduba.view_types import AttemptView, Decision, Option

_VERBS_OF_NUMBERS = ("seat", "hide", "guess")


def describe_decision(state: State, viewer: int | None) -> Decision | None:
    """Everyone learns who is deciding and about what; only that seat sees the answers."""
    if state.to_act is None:
        return None
    frame = state.stack[-1]
    source = None if frame.card == NO_CARD else state.show(frame.card)
    decision: Decision = {"seat": frame.seat, "kind": frame.kind, "source": source}
    _add_context(decision, state, frame)
    if viewer != frame.seat:
        return decision
    options = [_option(state, frame, action) for action in state.options]
    sizes = [len(option["cards"]) for option in options if option["verb"] == "pick"]
    candidates = dict.fromkeys(card for option in options for card in option["cards"])
    decision["options"], decision["candidates"] = options, state.show_all(candidates)
    decision["pick"] = {"min": min(sizes), "max": max(sizes)} if sizes else None
    if frame.kind == "turn":
        can_attempt = any("attempt" in option for option in options)
        decision["no_attempt"] = None if can_attempt else _why_no_attempt(state, frame.seat)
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


def _why_no_attempt(state: State, seat: int) -> str:
    why = refusals.attempt_obstacle(state, seat, attempts.ATTEMPT, ())
    if why == "falls_short":
        terms = state.terms(state.challenge_of(seat))
        progress = challenges.progress(terms, state.cards(state.fields[seat]))
        if progress.have >= progress.need:
            return "condition_unmet"
    return why


def _option(state: State, frame: Frame, action: str) -> Option:
    verb, numbers = parse(action)
    if verb in _VERBS_OF_NUMBERS:
        return {"action": action, "verb": verb, "cards": [], "number": numbers[0]}
    option: Option = {"action": action, "verb": verb, "cards": list(numbers)}
    if verb == "play":
        toll = playing.toll_for(state, frame.seat, numbers[0])
        option["costs"] = {"fated_burden": state.faces[numbers[0]].burden, "toll": toll}
    elif verb.endswith((attempts.ATTEMPT, attempts.ALL_OR_NOTHING)):
        option["attempt"] = _attempt(state, frame.seat, verb, numbers)
    return option


def _attempt(state: State, seat: int, verb: str, participants: Numbers) -> AttemptView:
    card, field = attempts.challenge_named(state, seat, verb), state.fields[seat]
    terms, cards = state.terms(card), state.cards(field)
    all_in, way = verb.endswith(attempts.ALL_OR_NOTHING), tuple(map(field.index, participants))
    risk = challenges.stakes(terms, cards, way, all_or_nothing=all_in)
    if all_in:
        total = challenges.progress(terms, cards).have
    else:
        total = challenges.reached(terms, state.cards(participants), cards)
    return {
        "challenge": card,
        "all_or_nothing": all_in,
        "total": total,
        "need": challenges.needed(terms, all_or_nothing=all_in),
        "certain": terms.kind in (challenges.TOIL, challenges.ENDURANCE),
        "on_win": [field[at] for at in risk.on_win],
        "on_loss": [field[at] for at in risk.on_loss],
        "one_on_loss": risk.one_on_loss,
        "persisting": [
            field[at]
            for at in risk.on_win + risk.on_loss
            if challenges.persists(cards[at], spent=field[at] in state.spent)
        ],
    }
