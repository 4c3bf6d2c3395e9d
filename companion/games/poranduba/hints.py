"""Why a suggested action is a good one."""

from cards.phrases import Phrase
from companion.games.poranduba import attempts, challenges, steady
from companion.games.poranduba.actions import DECLINE, Numbers, parse
from companion.games.poranduba.fields import is_fifth_master
from companion.games.poranduba.modes import side_of
from companion.games.poranduba.state import NO_CARD, State

_BY_VERB = {
    "end": Phrase("End your turn: nothing else is worth doing now."),
    "draw": Phrase("Draw: a new card gives your team more choices."),
    "flip": Phrase("The coin gives even chances. If you trust yourself, perform instead."),
    "hide": Phrase("Any number will do, as long as it cannot be foreseen."),
    "guess": Phrase("Call your own sticks plus zero to three."),
}
_DECLINING = {
    "respond": Phrase("Keep your quick response for a moment when it does more."),
    "protect": Phrase("Let it go: the protecting card is worth keeping."),
}


def reason(state: State, action: str) -> Phrase:
    frame = state.stack[-1]
    verb, numbers = parse(action)
    if verb in _BY_VERB:
        return _BY_VERB[verb]
    if verb == DECLINE:
        return _DECLINING.get(frame.kind, Phrase("Decline: this effect would not help you now."))
    if frame.kind == "judge":
        return Phrase("Accept it if the task was done fairly.")
    if verb == "play":
        return _for_playing(state, frame.seat, numbers[0])
    if frame.kind == "turn":
        return _for_attempting(state, frame.seat, verb)
    if verb in ("pick", "protect", "pass"):
        return _for_cards(state, verb, numbers)
    if frame.kind == "swap":
        if numbers and side_of(numbers[0]) != side_of(frame.seat):
            return Phrase("Swap your opponent's Challenge before they can beat it.")
        return Phrase("Swap: another Challenge should suit your cards better.")
    if frame.kind == "pause" and numbers and side_of(numbers[0]) != side_of(frame.seat):
        return Phrase("Pause your opponent to gain a turn on them.")
    if frame.kind == "discard_cards" and numbers and side_of(numbers[0]) != side_of(frame.seat):
        return Phrase("Make your opponent discard: they will have fewer choices.")
    if frame.kind == "draw_cards" and (not numbers or side_of(numbers[0]) == side_of(frame.seat)):
        return Phrase("More cards give your side more choices.")
    return Phrase("Of the possible answers, this one leaves you best placed.")


def _for_playing(state: State, seat: int, card: int) -> Phrase:
    face, field = state.faces[card], state.cards(state.fields[seat])
    name = face.card.name
    if state.stack[-1].kind == "respond":
        return Phrase("Respond with %(card)s while it matters most.", card=name)
    if not face.is_lore and state.challenge_of(seat) != NO_CARD:
        terms = state.terms(state.challenge_of(seat))
        if is_fifth_master(face.card, field):
            return Phrase("Summon %(card)s: a fifth Master wins the Challenge.", card=name)
        if not challenges.can_beat(terms, field):
            if not face.burden and challenges.can_beat(terms, [*field, face.card]):
                return Phrase("Summon %(card)s: then you can attempt the Challenge.", card=name)
            if steady.helps(state, seat, card):
                return Phrase("Summon %(card)s: it counts toward the Challenge.", card=name)
    if face.entry_effects or face.is_lore:
        return Phrase("Play %(card)s for its effect.", card=name)
    return Phrase("Summon %(card)s to build your field for the Challenges ahead.", card=name)


def _for_attempting(state: State, seat: int, verb: str) -> Phrase:
    kind = state.terms(attempts.challenge_named(state, seat, verb)).kind
    if verb.endswith(attempts.ALL_OR_NOTHING):
        return Phrase("Go All-or-Nothing: an even chance of winning is worth your field.")
    if kind is challenges.TRICKERY:
        return Phrase("Attempt the Trickery: it puts none of your cards at stake.")
    if kind is challenges.COMBAT:
        return Phrase("Attack: you reach the target, and a lost flip costs one card at most.")
    return Phrase("Attempt it with these cards: they win with no coin to flip.")


def _for_cards(state: State, verb: str, cards: Numbers) -> Phrase:
    frame = state.stack[-1]
    names = ", ".join(card.name for card in state.cards(cards))
    if verb == "protect":
        protector, saved = (card.name for card in state.cards(cards))
        return Phrase("Give up %(protector)s to keep %(card)s.", protector=protector, card=saved)
    if verb == "pass":
        return Phrase("Pass %(cards)s: your partner can make better use of it.", cards=names)
    if frame.kind in ("search", "rescue", "enchantment"):
        return Phrase("Take %(cards)s: the most useful to you now.", cards=names)
    theirs = (state.fields[opponent] for opponent in state.mode.opponents[frame.seat])
    if any(card in field for field in theirs for card in cards):
        return Phrase("Choose %(cards)s: that sets your opponent back the most.", cards=names)
    return Phrase("Choose %(cards)s: what you can best spare now.", cards=names)
