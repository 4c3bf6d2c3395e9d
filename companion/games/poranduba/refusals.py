"""Why an action is not legal, in words fit for a player."""

import re
from collections.abc import Collection

from cards.phrases import Phrase
from companion.games.poranduba import attempts, challenges, playing
from companion.games.poranduba.actions import DECLINE, PLAY, Numbers, parse
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, State
from companion.games.poranduba.view_types import Unplayable
from companion.games.protocol import IllegalAction, unknown_action

_ACTION = re.compile(
    r"(?:play|pass|pick|protect|seat|hide|guess|(?:partner-)?attempt)"
    r":(?:0|[1-9][0-9]{0,3})(?:,(?:0|[1-9][0-9]{0,3})){0,39}"
    r"|draw|end|accept|reject|decline|perform|flip|(?:partner-)?(?:attempt|all-or-nothing)"
)

REASONS = {
    "not_in_hand": Phrase("That card is not in your hand."),
    "not_your_decision": Phrase("Wait: it is another player's decision."),
    "answer_first": Phrase("Answer the current question first."),
    "not_quick": Phrase("Only a quick response can be played now."),
    "paused_play": Phrase("A Pause keeps you from playing cards this turn."),
    "played_in_action": Phrase("You played in your Action step, so you cannot play in Wrap-up."),
    "no_summon_left": Phrase("You have no play left for a Folk or Wonder this turn."),
    "no_lore_left": Phrase("You have no play left for Lore this turn."),
    "already_played": Phrase("This card has already been in play this turn."),
    "field_full": Phrase("Your field is full."),
    "fated_burden": Phrase("Your field has too few Folk to pay this card's Fated Burden."),
    "hand_toll": Phrase("Against five Wonders, a Folk costs another card from your hand."),
    "field_toll": Phrase("Against five Folk, Lore costs a card from your field."),
    "no_challenge": Phrase("There is no active Challenge to attempt."),
    "no_partner_challenge": Phrase("You have no partner with another active Challenge."),
    "already_attempted": Phrase("You have already made your attempt this turn."),
    "paused_challenge": Phrase("A Pause keeps you from facing a Challenge this turn."),
    "challenge_gone": Phrase("That Challenge is no longer active."),
    "not_on_field": Phrase("Only cards on your own field can take part."),
    "not_combat": Phrase("All-or-Nothing is only for a Combat."),
    "below_half": Phrase("All-or-Nothing needs at least half of the target STR."),
    "condition_unmet": Phrase("The Challenge's condition is not met."),
    "falls_short": Phrase("The cards do not reach what the Challenge asks."),
    "spare_card": Phrase("A Toil takes only the cards that pay its elements."),
    "no_participants": Phrase("A Trickery is attempted without choosing cards."),
    "out_of_order": Phrase("Name each card once, from the lowest id to the highest."),
    "pass_in_teams": Phrase("A card can be passed only in Teams, instead of drawing."),
    "not_yours_to_pass": Phrase("You can pass only a card from your hand or field."),
    "partner_field_full": Phrase("Your partner's field is full."),
    "mandatory": Phrase("This is not optional: choose one of the answers."),
    "not_a_candidate": Phrase("That card cannot be chosen here."),
    "wrong_selection": Phrase("That is not the right number of cards, or they do not go together."),
    "total_taken": Phrase("That total has already been called."),
    "not_an_answer": Phrase("That is not one of the possible answers now."),
}


def explain(code: str) -> Phrase:
    """The sentence for a code found in a view or an event."""
    return REASONS[code]


def refusal(state: State, action: object) -> IllegalAction:
    if not isinstance(action, str) or not _ACTION.fullmatch(action):
        return unknown_action()
    code = _code(state, *parse(action))
    return IllegalAction(code, REASONS[code])


def unplayable(state: State, seat: int, tolls: Collection[str]) -> list[Unplayable]:
    """Each card in this seat's hand that cannot be played now, with why."""
    hand, faces, kind = state.hands[seat], state.faces, state.stack[-1].kind
    if seat != state.to_act:
        stops_all: str | None = "not_your_decision"
    elif kind == "turn":
        stops_all = playing.turn_obstacle(state)
    else:
        stops_all = None if kind == "respond" else "answer_first"
    found: list[Unplayable] = []
    if stops_all:
        for card in hand:
            found.append({"card": card, "why": stops_all})
        return found
    options, left = state.options, playing.plays_left(state)
    for card in hand:
        if PLAY[card] in options:
            continue
        face = faces[card]
        why: str | None
        if not face.is_quick and kind == "respond":
            why = "not_quick"
        elif not (face.is_quick or left[face.is_lore]):
            why = "no_lore_left" if face.is_lore else "no_summon_left"
        elif state.is_paused(seat, NO_PLAY):
            why = "paused_play"
        else:
            why = playing.entry_obstacle(state, seat, card, tolls)
        if why:
            found.append({"card": card, "why": why})
    return found


def play_obstacle(state: State, seat: int, card: int) -> str | None:
    if card not in state.hands[seat]:
        return "not_in_hand"
    found = unplayable(state, seat, playing.tolls_on(state, seat))
    return next((each["why"] for each in found if each["card"] == card), None)


def why_no_attempt(state: State, seat: int) -> str:
    """For a turn that offers none."""
    challenge = state.challenges[state.box_of[seat]]
    if obstacle := _obstacle_to_any_attempt(state, seat, challenge):
        return obstacle
    have, need, _, _ = state.lineup(seat)[state.faces[challenge]].progress
    return "falls_short" if have < need else "condition_unmet"


def _obstacle_to_any_attempt(state: State, seat: int, challenge: int) -> str | None:
    if state.step != "action":
        return "already_attempted"
    if state.paused[seat] & NO_ATTEMPT:
        return "paused_challenge"
    return "no_challenge" if challenge == NO_CARD else None


def attempt_obstacle(state: State, seat: int, verb: str, cards: Numbers) -> str:
    """Why an attempt that is not among the turn's options is not."""
    challenge = attempts.challenge_named(state, seat, verb)
    if verb.startswith(attempts.AT_PARTNERS) and challenge == NO_CARD:
        return "no_partner_challenge"
    if obstacle := _obstacle_to_any_attempt(state, seat, challenge):
        return obstacle
    if not set(cards) <= set(state.fields[seat]):
        return "not_on_field"
    return _shortfall(state, seat, verb, cards)


def _shortfall(state: State, seat: int, verb: str, cards: Numbers) -> str:
    terms = state.terms(attempts.challenge_named(state, seat, verb))
    if verb.endswith(attempts.ALL_OR_NOTHING):
        if terms.kind is not challenges.COMBAT:
            return "not_combat"
        progress = challenges.progress(terms, state.cards(state.fields[seat]))
        return "below_half" if progress.condition_met else "condition_unmet"
    if terms.kind is challenges.TRICKERY:
        return "no_participants" if cards else "condition_unmet"
    if list(cards) != sorted(set(cards)):
        return "out_of_order"
    field = state.cards(state.fields[seat])
    if challenges.reached(terms, state.cards(cards), field) < challenges.needed(terms):
        return "falls_short"
    met = challenges.condition_met(terms, state.cards(cards))
    return "spare_card" if met else "condition_unmet"


def _code(state: State, verb: str, numbers: Numbers) -> str:
    frame = state.stack[-1]
    if verb == "play" and len(numbers) == 1:
        return play_obstacle(state, frame.seat, numbers[0]) or "not_an_answer"
    if verb == "pass":
        if frame.kind != "draw":
            return "pass_in_teams"
        on_field = len(numbers) == 1 and numbers[0] in state.fields[frame.seat]
        return "partner_field_full" if on_field else "not_yours_to_pass"
    if verb.endswith((attempts.ATTEMPT, attempts.ALL_OR_NOTHING, "end")):
        if frame.kind != "turn":
            return "answer_first"
        return attempt_obstacle(state, frame.seat, verb, numbers)
    if verb == DECLINE and frame.kind != "turn":
        return "mandatory"
    if verb == "guess" and frame.kind == "guess" and numbers == frame.cards:
        return "total_taken"
    return _wrong_cards(state, verb, numbers)


def _wrong_cards(state: State, verb: str, cards: Numbers) -> str:
    offered = [numbers for name, numbers in map(parse, state.options) if name == verb]
    if verb not in ("pick", "protect") or not offered:
        return "not_an_answer"
    if not set(cards) <= {card for numbers in offered for card in numbers}:
        return "not_a_candidate"
    if verb == "pick" and list(cards) != sorted(set(cards)):
        return "out_of_order"
    return "wrong_selection"
