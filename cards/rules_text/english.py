from cards.definitions import Category
from cards.rules_text.wording import Cards, Wording
from cards.terms import ELEMENTS

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOUNS = {
    None: "card",
    Category.FOLK: "Folk card",
    Category.WONDER: "Wonder",
    Category.LORE: "Lore card",
}


def _name_cards(cards: Cards) -> str:
    wanted = cards.filter
    noun = ("Master" if wanted.master else _NOUNS[wanted.category]) + (
        "" if cards.amount == 1 else "s"
    )
    if wanted.element:
        noun = f"{ELEMENTS[wanted.element].english} {noun}"
    if wanted.master is False:
        noun = f"non-Master {noun}"
    if bounds := cards.bounds(_SENTENCES):
        noun += f" with {' and '.join(bounds)}"
    if cards.amount is None:
        return noun
    if cards.amount == 1 and not cards.counted:
        article = "another" if cards.other else "an" if noun.startswith("E") else "a"
        return f"{article} {noun}"
    limit, other = "up to " if cards.up_to else "", "other " if cards.other else ""
    return f"{limit}{_NUMBERS[cards.amount]} {other}{noun}"


_SENTENCES = {
    "strength": "STR",
    "health": "HP",
    "bound.exact": "{most}",
    "bound.most": "{most} or less",
    "bound.least": "{least} or more",
    "bound.between": "{least} to {most}",
    "quick": "Quick response: playable on an opponent’s turn too.",
    "unplayed": "Its {icon} effect is not played on this site.",
    "on.entry": "On entering the field, {clause}",
    "on.reveal": "When you reveal this Challenge, {clause}",
    "on.win": "If you win, {clause}",
    "on.loss": "If you lose, {clause}",
    "pause.own": "[you cannot {acts}|you may choose not to be able to {acts}] {span}.",
    "pause.opponent": "[choose|you may choose] an opponent, who cannot {acts} for a turn.",
    "pause.any": "[choose|you may choose] a player, who cannot {acts} for a turn.",
    "pause.everyone": "[nobody can|you may declare that nobody can] {acts} for a turn.",
    "span.a_turn": "for a turn",
    "span.rest_of_turn": "for the rest of this turn",
    "paused.challenge": "attempt a Challenge",
    "paused.play": "play cards",
    "paused.both": "play cards or attempt a Challenge",
    "search.hand": "[search|you may search] your deck for {cards} and put <it|them> in your hand.",
    "search.field": "[search|you may search] your deck for {cards} and summon <it|them>.",
    "rescue.hand": "[take|you may take] {cards} from {pile} into your hand.",
    "rescue.field": "[summon|you may summon] {cards} from {pile}.",
    "beleleu.own": "your Beleléu",
    "beleleu.opponent": "an opponent’s Beleléu",
    "beleleu.any": "any Beleléu",
    "lore_to_hand": "Lore goes to your hand instead.",
    "uses_play": "A card summoned this way counts as one of your plays.",
    "double_play": "[you get one more play|you may play one more card] this turn.",
    "enchantment": "[take|you may take] control of {cards} on an opponent’s field.",
    "evil_eye.own": "[send|you may send] {cards} from your field to the Beleléu.",
    "evil_eye.opponent": "[send|you may send] {cards} from an opponent’s field to the Beleléu.",
    "evil_eye.any": "[send|you may send] {cards} from any field to the Beleléu.",
    "evil_eye.everyone": (
        "[each player sends|you may have each player send] {cards} from their field to the Beleléu."
    ),
    "return.own": (
        "[return|you may return] {cards} from your field to <its owner’s hand|their owners’ hands>."
    ),
    "return.opponent": (
        "[return|you may return] {cards} from an opponent’s field "
        "to <its owner’s hand|their owners’ hands>."
    ),
    "return.any": (
        "[return|you may return] {cards} from any field to <its owner’s hand|their owners’ hands>."
    ),
    "return.everyone": (
        "[each player returns|you may have each player return] {cards} from their field "
        "to <its owner’s hand|their owners’ hands>."
    ),
    "not_itself": "This card cannot be chosen.",
    "swap.own": "[put|you may put] your active Challenge under its deck and reveal the next.",
    "swap.opponent": (
        "[put|you may put] an opponent’s active Challenge under its deck and reveal the next."
    ),
    "swap.any": (
        "[put|you may put] any player’s active Challenge under its deck and reveal the next."
    ),
    "swap.everyone": (
        "[put|you may put] every active Challenge under its deck and reveal the next of each."
    ),
    "fated_burden": "To summon this card, first send {cards} from your field to the Beleléu.",
    "persistence": "The first time a Challenge would send this card to the Beleléu, it stays.",
    "partnership": "This card counts {amount} times toward {toward}.",
    "partnership.twice": "This card counts twice toward {toward}.",
    "toward.any": "a Challenge",
    "toward.kind": "{kind} Challenges",
    "beside": " while you have {cards} on your field",
    "draw_cards.own": "[draw|you may draw] {cards}.",
    "draw_cards.opponent": "[choose|you may choose] an opponent, who draws {cards}.",
    "draw_cards.any": "[choose|you may choose] a player, who draws {cards}.",
    "draw_cards.everyone": "[each player draws|you may have each player draw] {cards}.",
    "discard_cards.own": "[discard|you may discard] {cards} from your hand{how}.",
    "discard_cards.opponent": (
        "[choose|you may choose] an opponent, who discards {cards} from their hand{how}."
    ),
    "discard_cards.any": (
        "[choose|you may choose] a player, who discards {cards} from their hand{how}."
    ),
    "discard_cards.everyone": (
        "[each player discards|you may have each player discard] {cards} from their hand{how}."
    ),
    "at_random": " at random",
    "protection.field": (
        "If an effect or a Challenge would discard {cards} from your field, "
        "[discard|you may discard] this one instead."
    ),
    "protection.hand": (
        "If an effect or a Challenge would discard {cards} from your field, "
        "you may discard this one from your hand instead."
    ),
    "goal.combat": "Reach {target} STR and win a coin flip. All-or-Nothing from {half} STR.",
    "goal.endurance": "Reach {target} HP with cards on your field, then send them to the Beleléu.",
    "goal.toil": "Send {cards} from your field to the Beleléu.",
    "task.purrinha": "Win a round of Purrinha: hide up to three sticks and guess the total.",
    "task.bafo": "Win at Bafo: flip the card over with a slap of your hand.",
    "task.coin": "Win a coin flip.",
    "task.rhyme": "Make up a rhyme on the spot.",
    "task.tongue_twister": "Say a tongue twister without stumbling.",
    "task.riddle": "Solve a riddle.",
    "task.other": "Do the task written on the card.",
    "condition.only": "Only {cards} may take part.",
    "condition.except": "{cards} may not take part.",
    "condition.at_least": "At least {cards} must take part.",
    "condition.at_most": "At most {cards} may take part.",
    "field.only": "To attempt it, have only {cards} on your field.",
    "field.except": "To attempt it, have no {cards} on your field.",
    "field.at_least": "You need at least {cards} on your field.",
    "field.at_most": "To attempt it, have at most {cards} on your field.",
}

ENGLISH = Wording(_SENTENCES, _name_cards, conjunction="and", language="en")
