"""A deck's reach and its results, as sentences and bars."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from cards import labels
from cards.definitions import Card, ChallengeKind
from cards.rules_text import played_lines
from cards.web.figures import one_decimal, whole_percent
from companion.games.poranduba.fields import fated_burden, times_counted
from companion.games.poranduba.modes import SOLO_LAST_TURN
from companion.trials.models import Status, Trial
from companion.trials.reach import Means, Reach
from companion.trials.results import GAMES, Rate, Results
from decks.views.charts import Bar

_COUNTED_FIELD = {
    ChallengeKind.COMBAT: "strength",
    ChallengeKind.ENDURANCE: "health",
    ChallengeKind.TOIL: "element",
}


@dataclass(frozen=True, slots=True)
class Finding:
    reach: Reach
    asks: str
    explanation: str
    example: list[tuple[Card, int]]


def reach_context(found: Sequence[Reach]) -> dict[str, Any]:
    """Those that fall short come first."""
    findings = [
        Finding(each, _asks(each.card), explain(each), list(Counter(each.field).items()))
        for each in sorted(found, key=lambda each: each.is_outright)
    ]
    return {
        "findings": findings,
        "shortfalls": [each for each in findings if not each.reach.is_outright],
        "summary": _summary(found),
        "provisional": any(map(is_provisional, found)),
    }


def is_provisional(reach: Reach) -> bool:
    return any(card.provisional for card in (reach.card, *reach.field))


def _asks(card: Card) -> str:
    return " ".join(line.text for line in played_lines(card) if line.field != "effect")


def _summary(found: Sequence[Reach]) -> str:
    total = sum(each.copies for each in found)
    met = sum(each.copies for each in found if each.is_outright)
    if not total:
        return _("This deck has no Challenges yet.")
    if met == total:
        return ngettext(
            "Yes: it can meet its one Challenge.",
            "Yes: it can meet all %(total)s of its Challenges.",
            total,
        ) % {"total": total}
    return _("Challenges that it can meet in full: %(met)s of %(total)s.") % {
        "met": met,
        "total": total,
    }


def explain(reach: Reach) -> str:
    sentences = _way_to_meet(reach) if reach.is_outright else _what_is_missing(reach)
    if reach.card.challenge_kind in _COUNTED_FIELD:
        sentences += [
            _("%(card)s counts %(times)s times.") % {"card": card.name, "times": times}
            for card in dict.fromkeys(reach.field)
            if (times := times_counted(card, reach.card.challenge_kind, reach.field)) > 1
        ]
    if burden := sum(map(fated_burden, reach.field)):
        sentences.append(_("Fated Burden takes %(folk)s more Folk.") % {"folk": burden})
    return " ".join(sentences)


def _way_to_meet(reach: Reach) -> list[str]:
    if not reach.field:
        return [_("It needs no cards.")]
    count = len(reach.field)
    enough = ngettext("%(count)s card is enough.", "%(count)s cards are enough.", count)
    return [enough % {"count": count}]


def _what_is_missing(reach: Reach) -> list[str]:
    progress, sentences = reach.progress, []
    if not progress.condition_met:
        sentences.append(_("No field of this deck meets its condition."))
    if progress.missing_elements:
        missing = ", ".join(
            f"{copies}\u00d7 {labels.ELEMENTS[element]}"
            for element, copies in Counter(progress.missing_elements).items()
        )
        sentences.append(_("The best field still lacks %(elements)s.") % {"elements": missing})
    elif progress.have < progress.need and (kind := reach.card.challenge_kind):
        sentences.append(
            _("%(attribute)s: the best field reaches %(have)s of %(need)s.")
            % {"attribute": labels.FIELDS[_COUNTED_FIELD[kind]], **progress._asdict()}
        )
    if reach.means is Means.ALL_OR_NOTHING:
        sentences.append(_("That is enough to risk All-or-Nothing."))
    elif reach.means is Means.FIFTH_MASTER:
        sentences.append(_("Only summoning the fifth Master would win it."))
    return sentences


def report(trial: Trial, *, solo: bool) -> dict[str, Any]:
    results = trial.results
    shown: dict[str, Any] = {"status": trial.status, "results": results, "games": GAMES}
    if rate := results.win_rate:
        shown["percent"] = Rate(*map(whole_percent, rate))
        shown["bars"] = _turn_bars(results) if solo else _outcome_bars(results)
        if solo and results.mean_turn:
            mean, margin = results.mean_turn
            shown["mean_turn"] = one_decimal(mean)
            if margin is not None:
                shown["mean_turn"] += f" ± {one_decimal(max(margin, 0.1))}"
        if not solo and trial.status is Status.FINISHED:
            shown["conclusion"] = conclusion(results)
    return shown


def conclusion(results: Results) -> str:
    """Draws say nothing about which deck is the better."""
    rate = Results(results.wins + results.losses, results.wins).win_rate
    if rate and rate.low > 0.5:
        return _("This deck is ahead by more than luck would explain.")
    if rate and rate.high < 0.5:
        return _("The other deck is ahead by more than luck would explain.")
    return _("Too close to call: the difference may be luck.")


def _bars(counts: Sequence[tuple[str, int, str]], scale: int) -> list[Bar]:
    return [Bar(label, str(n), whole_percent(n / scale), colour) for label, n, colour in counts]


def _turn_bars(results: Results) -> list[Bar]:
    turns = range(1, SOLO_LAST_TURN + 1)
    counts = [(str(turn), results.winning_turns[turn], "wind") for turn in turns]
    return _bars(counts, max(results.winning_turns.values(), default=1))


def _outcome_bars(results: Results) -> list[Bar]:
    counts = [
        (pgettext("deck trial", "Wins"), results.wins, "wind"),
        (pgettext("deck trial", "Draws"), results.draws, "plain"),
        (pgettext("deck trial", "Losses"), results.losses, "fire"),
    ]
    return _bars(counts, results.played)
