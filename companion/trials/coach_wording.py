"""What the coach found, as rows and figures for its page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cards.definitions import Card, Catalogue
from cards.web.figures import one_decimal, whole_percent
from companion.trials.coach.review import Matchup, Review
from companion.trials.coach.search import Stage, SwapSearch
from companion.trials.models import Status, Trial
from companion.trials.queue import Rival
from companion.trials.results import Rate, Results
from decks.rules import Counts

ROWS_SHOWN = 4
# With fewer sightings than this, a card's figure is mostly luck.
MIN_SIGHTINGS = 20


@dataclass(frozen=True, slots=True)
class MatchupRow:
    title: str
    percent: Rate | None


@dataclass(frozen=True, slots=True)
class CardRow:
    card: Card
    figure: str
    detail: str


def review_report(trial: Trial, rivals: Sequence[Rival], catalogue: Catalogue) -> dict[str, Any]:
    review = trial.study_so_far
    assert isinstance(review, Review)
    whole = Matchup(review.played, sum(each.wins for each in review.matchups))
    titles = [
        rival.deck.title if rival.deck else pgettext("deck trial", "The starter deck")
        for rival in rivals
    ]
    shown = _standing(trial, review.progress) | {
        "overall": _percent(whole),
        "matchups": list(map(MatchupRow, titles, map(_percent, review.matchups))),
    }
    if trial.status is Status.FINISHED:
        shown |= {"stalls": _stalls(review, catalogue), "unplayed": _unplayed(review, catalogue)}
    return shown


def _standing(trial: Trial, progress: float) -> dict[str, Any]:
    return {"status": trial.status, "played": trial.played, "progress": whole_percent(progress)}


def _percent(matchup: Matchup) -> Rate | None:
    rate = Results(matchup.played, matchup.wins).win_rate
    return Rate(*map(whole_percent, rate)) if rate else None


def _stalls(review: Review, catalogue: Catalogue) -> list[CardRow]:
    met = {slug: each for slug, each in review.challenges.items() if each.revealed >= MIN_SIGHTINGS}
    slowest = sorted(met, key=lambda slug: -met[slug].turns_a_win)
    return [
        CardRow(
            catalogue[slug],
            _("%(turns)s turns") % {"turns": one_decimal(met[slug].turns_a_win)}
            if met[slug].beaten
            else _("never beaten"),
            _("Beaten %(share)s%% of the times it came up")
            % {"share": whole_percent(met[slug].beaten / met[slug].revealed)},
        )
        for slug in slowest[:ROWS_SHOWN]
    ]


def _unplayed(review: Review, catalogue: Catalogue) -> list[CardRow]:
    held = {slug: each for slug, each in review.cards.items() if each.held >= MIN_SIGHTINGS}
    idlest = sorted(held, key=lambda slug: held[slug].played / held[slug].held)
    return [
        CardRow(
            catalogue[slug],
            f"{whole_percent(1 - held[slug].played / held[slug].held)}%",
            _("Played %(played)s of the %(held)s times it was drawn")
            % {"played": held[slug].played, "held": held[slug].held},
        )
        for slug in idlest[:ROWS_SHOWN]
        if held[slug].played < held[slug].held
    ]


def swap_report(trial: Trial, catalogue: Catalogue) -> dict[str, Any]:
    search = trial.study_so_far
    assert isinstance(search, SwapSearch)
    doing = {
        Stage.SURVEY: _("Step 1 of 3: trying other cards"),
        Stage.RACE: _("Step 2 of 3: comparing the best swaps"),
        Stage.CONFIRMATION: _("Step 3 of 3: checking the winner on new games"),
    }
    shown = _standing(trial, search.progress) | {"doing": doing.get(search.stage)}
    if trial.status is Status.FINISHED and search.stage is not Stage.DONE:
        shown["ran_out_of_time"] = True
    elif trial.status is Status.FINISHED and (swap := search.pick):
        games = search.confirmation
        out, into = catalogue[swap.out], catalogue[swap.into]
        shown |= {
            "swap": swap,
            "out": out,
            "into": into,
            "is_better": games.shows_a_gain,
            "gain": Rate._make(one_decimal(100 * share) for share in games.gain),
            "before": one_decimal(100 * (games.both_won + games.only_before) / games.deals),
            "after": one_decimal(100 * (games.both_won + games.only_after) / games.deals),
            "deals": games.deals,
            "guessed": [card for card in (out, into) if card.provisional],
        }
    return shown


def guesses_in(deck: Counts, catalogue: Catalogue) -> dict[str, int]:
    cards = [catalogue[slug] for slug in deck if slug in catalogue]
    return {"guessed": sum(bool(card.provisional) for card in cards), "cards": len(cards)}
