"""What we decided where Poranduba's rulebook is silent."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from companion.screens.rules.pages import Ruling

DECK_BUILDING = (
    Ruling(
        1,
        pgettext_lazy("ruling", "Copies count"),
        _(
            "Limits look at physical cards, not at different names. Three copies of one Normal "
            "card are three of the five you need."
        ),
    ),
    Ruling(
        2,
        pgettext_lazy("ruling", "Two icons, or none"),
        _(
            "A card with two effect icons uses up a place under each. A card with none is Normal, "
            "and you may have as many of those as you like. Icons on Challenges are not counted."
        ),
    ),
    Ruling(
        3,
        pgettext_lazy("ruling", "One Master, one copy"),
        _(
            "The single Master allowed for an element is a single card: a second copy of the same "
            "Master breaks the limit."
        ),
    ),
    Ruling(
        4,
        pgettext_lazy("ruling", "Repeated Challenges"),
        _(
            "The limit of three copies applies to Poranduba cards alone. A deck with four of the "
            "same Challenge is legal; we only point it out."
        ),
    ),
    Ruling(
        5,
        pgettext_lazy("ruling", "The starter deck"),
        _(
            "The box has 15 Challenges, one more than a deck takes. Our starter deck has one of "
            "each of the 40 Poranduba cards, and leaves out one Challenge from a kind that has "
            "four."
        ),
    ),
)

PLAY = (
    Ruling(
        6,
        pgettext_lazy("ruling", "Whose Challenge it is"),
        _(
            "If you bring your own deck, you have your own Challenge deck and your own active "
            "Challenge. Players who share a box share the draw pile, the Challenge deck and the "
            "active Challenge. In Teams you may also attempt your partner’s."
        ),
    ),
    Ruling(
        7,
        pgettext_lazy("ruling", "Drawing, and running out"),
        _(
            "Whoever starts also draws on the first turn. If your deck is empty, skip the draw. "
            "Once all decks are empty, the turn in progress is the last, and equal numbers of "
            "Challenges make a tie."
        ),
    ),
    Ruling(
        8,
        pgettext_lazy("ruling", "Your plays in a turn"),
        _(
            "Play your Folk or Wonder and your Lore in whichever order suits you; a quick "
            "response spends neither play. If you play any card in your Action step, you cannot "
            "play in Wrap-up. The same physical card is played or summoned only once a turn, so "
            "no combination goes on for ever."
        ),
    ),
    Ruling(
        9,
        pgettext_lazy("ruling", "No room on the field"),
        _(
            "A full field takes no more cards. Fated Burden is paid beforehand, from the field, "
            "and so frees a place for itself. A card brought to the field by Search or Rescue is "
            "summoned: it pays its Fated Burden and any toll, and its entry effect happens. If it "
            "does not fit or cannot pay, it goes to your hand. With your field full, Enchantment "
            "has no target."
        ),
    ),
    Ruling(
        10,
        pgettext_lazy("ruling", "Tolls"),
        _(
            "Five Wonders charge for every Folk that an opponent summons, and five Folk for every "
            "Lore, even as a quick response. If you cannot pay, you cannot play the card. In "
            "Teams a toll binds both opponents, and is paid only once for each card."
        ),
    ),
    Ruling(
        11,
        pgettext_lazy("ruling", "The fifth Master"),
        _(
            "Summon a Master beside four others, from your hand or by Search or Rescue, and the "
            "active Challenge is yours. You keep your attempt, and the Masters stay. A Master "
            "gained by Enchantment or from your partner is not summoned: it wins nothing, and its "
            "entry effect does not happen."
        ),
    ),
    Ruling(
        12,
        pgettext_lazy("ruling", "Mandatory effects"),
        _(
            "If a mandatory effect has a legal target, you must pick one, even among your own "
            "cards. If it has none, you may still play the card, and the effect does nothing. An "
            "entry effect never targets the card that has it."
        ),
    ),
    Ruling(
        13,
        pgettext_lazy("ruling", "Who takes part"),
        _(
            "You decide which cards of your field face a Challenge. Toil is paid from the field, "
            "never from the hand. Partnership multiplies whatever the Challenge counts, be it "
            "STR, HP or element."
        ),
    ),
    Ruling(
        14,
        pgettext_lazy("ruling", "All-or-Nothing"),
        _(
            "You may go All-or-Nothing whenever twice your STR reaches the target: 4 is enough "
            "against 7. Winning the flip costs no card. If you lose at full strength and your "
            "weakest cards are tied, you choose which one goes."
        ),
    ),
    Ruling(
        15,
        pgettext_lazy("ruling", "Persistence and Protection"),
        _(
            "Persistence works once each time the card comes to the field, only against a "
            "Challenge, and the saved card still counts toward it. Protection happens just before "
            "an effect or a Challenge would discard another card of that field: the protector "
            "goes instead, from the field or, if it is Lore, from the hand without spending a "
            "play. Discards for Toil and Endurance come from a Challenge. Fated Burden and tolls "
            "are costs, and nothing prevents them. Lore that protects still pays the toll of five "
            "Folk, and cannot be used while a Pause keeps you from playing cards."
        ),
    ),
    Ruling(
        16,
        pgettext_lazy("ruling", "Enchanted cards"),
        _(
            "You control an enchanted card, but it is not yours. When it leaves the field it goes "
            "to its owner’s hand or Beleléu. With a shared box, the owner is the player who drew "
            "it."
        ),
    ),
    Ruling(
        17,
        pgettext_lazy("ruling", "Pause, Double Play, Search and Swap"),
        _(
            "Pause covers its target’s next turn or, if they are playing now, what is left of "
            "this one. Double Play gives one more play in this turn. After a Search, show the "
            "card and shuffle. Swapping a Challenge that you have attempted does not give you "
            "another attempt. If the new Challenge has an effect on being revealed, it goes to the "
            "player whose Challenge was swapped or, with a shared box, to whoever swapped it."
        ),
    ),
    Ruling(
        18,
        pgettext_lazy("ruling", "Quick responses"),
        _(
            "You may respond whenever you could make a play of your own, after an opponent plays "
            "a card, and after an opponent declares an attempt. The latest response resolves "
            "first, and then the attempt is checked again: if it no longer stands, it is used up "
            "but costs no card. On screen you are asked only if you can respond, so the wait may "
            "hint at your hand; choose “always ask me” and it tells nothing. When you decline, "
            "that is kept for the replay and shown to nobody."
        ),
    ),
    Ruling(
        19,
        pgettext_lazy("ruling", "Judging Trickery"),
        _(
            "At a real table, the players say whether the task was done. On screen, Purrinha is "
            "played in full (hide 0 to 3 sticks, then guess the total), Disputa de Bafo comes "
            "down to flips, and an opponent judges rhymes and tongue twisters; alone, you are on "
            "your honour. Any spoken task can be typed or left to chance instead. A computer "
            "player always leaves it to the coin, and so succeeds half the time."
        ),
    ),
    Ruling(
        20,
        pgettext_lazy("ruling", "Playing Solo"),
        _(
            "With no opponent, an effect aimed at one has no target. Finish by turn three for 3 "
            "points, on turn four or five for 2, on turn six or seven for 1. Any later and you "
            "have lost."
        ),
    ),
)
