"""The ways to attempt a Challenge, each with its total and what is at stake."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cards import labels
from cards.definitions import Card, ChallengeKind, Task
from companion.games.poranduba.attempts import ALL_OR_NOTHING, AT_PARTNERS, ATTEMPT
from companion.games.poranduba.trickery import BAFO_STICKERS, BAFO_TO_TURN
from companion.games.poranduba.view_types import AttemptView, Option, ProgressView
from companion.screens.poranduba.play_board.goals import MEASURES
from companion.screens.poranduba.play_board.pickers import Answer, Button, Picker, Tally
from companion.screens.poranduba.play_board.position import Position, ids_of


def attempts_at(position: Position, *, partners: bool) -> tuple[list[Button], list[Picker]]:
    """The button that leads to the viewer's Challenge or their partner's, and its pickers."""
    prefix = AT_PARTNERS if partners else ""
    ways = position.options_to(prefix + ATTEMPT)
    all_in = position.options_to(prefix + ALL_OR_NOTHING)
    if not ways and not all_in:
        return [], []
    card = position.cards[(ways or all_in)[0]["attempt"]["challenge"]]
    pickers = [_all_or_nothing(position, card, option) for option in all_in]
    if card.challenge_kind is ChallengeKind.TRICKERY:
        pickers += _left_to_chance(card, ways[0])
    elif ways:
        progress = position.near["partner_progress"] if partners else position.near["progress"]
        assert progress, "A Challenge that can be attempted is active."
        aside = [Button(_all_or_nothing_label(), opens=picker.name) for picker in pickers]
        pickers.insert(0, _participants(position, ways, progress, aside))
    label = pgettext("card table", "Attempt the Challenge") if ways else _all_or_nothing_label()
    button = Button(
        label=_("Partner’s Challenge") if partners else label,
        action="" if pickers else ways[0]["action"],
        opens=pickers[0].name if pickers else "",
        tone="festive" if ways else "",
    )
    return [button], pickers


def _all_or_nothing_label() -> str:
    return pgettext("card table", "All-or-Nothing")


def _participants(
    position: Position, ways: list[Option], progress: ProgressView, aside: list[Button]
) -> Picker:
    kind = ChallengeKind(progress["kind"])
    label = _("Flip the coin") if kind is ChallengeKind.COMBAT else _("Win the Challenge")
    suggested = position.hinted if position.hinted in ways else None
    title = _("The ticked cards take part.")
    if len(ways) > 1:
        title += " " + _("Tap to change them.")
    return Picker(
        name=ways[0]["verb"],
        title=title,
        answers=[_answer(position, option, label) for option in ways],
        unmatched=_("These cards do not meet what the Challenge asks."),
        preset=(suggested or ways[0])["cards"],
        tally=_tally(position, ways[0]["attempt"], progress),
        aside=aside,
    )


def _tally(position: Position, attempt: AttemptView, progress: ProgressView) -> Tally | None:
    measure, field = MEASURES.get(ChallengeKind(progress["kind"])), ids_of(position.near["field"])
    if measure is None:
        return None
    return Tally(
        name=str(labels.FIELDS[measure]),
        need=attempt["need"],
        counts=dict(zip(field, progress["counts"], strict=True)),
        icon=measure,
    )


def _all_or_nothing(position: Position, card: Card, option: Option) -> Picker:
    return Picker(
        name=option["verb"],
        title=_("All-or-Nothing against %(card)s.") % {"card": card.name},
        answers=[_answer(position, option, _("Risk it all"))],
    )


def _left_to_chance(card: Card, option: Option) -> list[Picker]:
    """A Trickery that asks no further question gets a moment of its own before it is settled."""
    task = card.challenge.task if card.challenge else None
    if task is Task.BAFO:
        title = _("Slap the pile of %(count)s stickers. Turn over %(needed)s to win.") % {
            "count": BAFO_STICKERS,
            "needed": BAFO_TO_TURN,
        }
        label = _("Slap!")
    elif task is Task.COIN:
        title, label = _("Heads wins the Challenge."), _("Flip the coin")
    else:
        return []
    answer = Answer(option["action"], label, stakes=[_("None of your cards is at stake.")])
    return [Picker(option["verb"], [answer], title, shows_stickers=task is Task.BAFO)]


def _answer(position: Position, option: Option, label: str) -> Answer:
    attempt = option["attempt"]
    return Answer(
        action=option["action"],
        label=label,
        cards=option["cards"],
        names=position.names(option["cards"]),
        stakes=list(_stakes(position, attempt)),
        at_risk=[
            c for c in attempt["on_win"] + attempt["on_loss"] if c not in attempt["persisting"]
        ],
    )


def _stakes(position: Position, attempt: AttemptView) -> Iterator[str]:
    if attempt["certain"]:
        spent = [card for card in attempt["on_win"] if card not in attempt["persisting"]]
        if spent:
            yield _("A sure win. To the Beleléu: %(cards)s.") % {"cards": position.names(spent)}
        else:
            yield _("A sure win.")
    elif attempt["all_or_nothing"]:
        yield _("Heads, you win. Tails, your whole field goes to the Beleléu.")
    elif attempt["one_on_loss"] and len(attempt["on_loss"]) > 1:
        names = position.names(attempt["on_loss"])
        yield _("Heads, you win. Tails, you lose one of: %(cards)s.") % {"cards": names}
    else:
        names = position.names(attempt["on_loss"])
        yield _("Heads, you win. Tails, you lose %(cards)s.") % {"cards": names}
    if attempt["persisting"]:
        names = position.names(attempt["persisting"])
        yield _("Persistence keeps %(cards)s on the field.") % {"cards": names}
