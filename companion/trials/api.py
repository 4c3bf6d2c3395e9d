from typing import Any

from django.views.decorators.cache import never_cache
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue import catalogue_for
from cards.web.api import ErrorSerializer
from companion.trials import queue, results, wording
from companion.trials.models import Status, Trial
from companion.trials.reach import Means, Reach, reaches
from decks.access import visible_deck_or_404


def _one_of(values: type[Means | Status]) -> serializers.RegexField:
    return serializers.RegexField(f"^({'|'.join(values)})$")


class ChallengeReachSerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    copies = serializers.IntegerField()
    means = _one_of(Means)
    cards = serializers.ListField(
        child=serializers.CharField(), help_text="The smallest field that meets it, or the closest."
    )
    have = serializers.IntegerField()
    need = serializers.IntegerField()
    missing_elements = serializers.ListField(child=serializers.CharField())
    condition_met = serializers.BooleanField()
    message = serializers.CharField()
    provisional = serializers.BooleanField()


class DeckReachSerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField()
    challenges = ChallengeReachSerializer(many=True)


class TrialRivalSerializer(serializers.Serializer[Any]):
    against = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="`starter`, or a deck's id or link. Without it, the deck plays Solo.",
    )


class WinRateSerializer(serializers.Serializer[Any]):
    share = serializers.FloatField()
    low = serializers.FloatField()
    high = serializers.FloatField()


class TrialSerializer(serializers.Serializer[Any]):
    status = _one_of(Status)
    against = serializers.CharField(allow_null=True)
    revision = serializers.IntegerField()
    provisional = serializers.BooleanField()
    bot = serializers.CharField()
    games = serializers.IntegerField()
    played = serializers.IntegerField()
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()
    win_rate = WinRateSerializer(allow_null=True, help_text="With its 95% interval.")
    winning_turns = serializers.DictField(child=serializers.IntegerField())
    mean_turn = serializers.FloatField(allow_null=True)
    mean_turn_margin = serializers.FloatField(allow_null=True)


@never_cache
@extend_schema(
    summary="Whether a deck, legal or not, can meet each of its own Challenges",
    responses={200: DeckReachSerializer, 404: ErrorSerializer},
)
@api_view(["GET"])
def challenges(request: Request, deck_id: str) -> Response:
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    found = [_reach_record(reach) for reach in reaches(deck.cards, catalogue)]
    return Response({"revision": catalogue.revision, "challenges": found})


@never_cache
@extend_schema(
    methods=["GET"],
    summary="The results so far of a deck's test by the engine",
    parameters=[TrialRivalSerializer],
    responses={200: TrialSerializer, **dict.fromkeys((400, 404), ErrorSerializer)},
)
@extend_schema(
    methods=["POST"],
    summary="Start a deck's test by the engine: 202 while it runs, 200 if the result is ready",
    request=TrialRivalSerializer,
    responses=dict.fromkeys((200, 202), TrialSerializer)
    | dict.fromkeys((400, 404, 409, 413, 415, 429), ErrorSerializer),
)
@api_view(["GET", "POST"])
def trial(request: Request, deck_id: str) -> Response:
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    starts = request.method == "POST"
    sent = TrialRivalSerializer(data=request.data if starts else request.query_params)
    sent.is_valid(raise_exception=True)
    named = sent.validated_data.get("against")
    rival = queue.rival_named(request, named) if named else None
    if starts:
        found = queue.enqueue(request, deck, rival, catalogue)
    else:
        found = queue.trial_of(deck, rival, catalogue)
    cards = [catalogue[slug] for each in found.decks for slug in each if slug in catalogue]
    answer = _trial_record(found) | {
        "against": rival.id if rival else None,
        "provisional": any(card.provisional for card in cards),
    }
    return Response(answer, 202 if starts and found.status is Status.RUNNING else 200)


def _reach_record(reach: Reach) -> dict[str, Any]:
    return {
        "slug": reach.card.slug,
        "copies": reach.copies,
        "means": reach.means,
        "cards": [card.slug for card in reach.field],
        **reach.progress._asdict(),
        "message": wording.explain(reach),
        "provisional": wording.is_provisional(reach),
    }


def _trial_record(trial: Trial) -> dict[str, Any]:
    so_far = trial.results
    mean, margin = so_far.mean_turn or (None, None)
    return {
        "status": trial.status,
        "revision": trial.revision,
        "bot": results.BOT,
        "games": results.GAMES,
        "played": so_far.played,
        "wins": so_far.wins,
        "draws": so_far.draws,
        "losses": so_far.losses,
        "win_rate": so_far.win_rate._asdict() if so_far.win_rate else None,
        "winning_turns": dict(sorted(so_far.winning_turns.items())),
        "mean_turn": mean,
        "mean_turn_margin": margin,
    }
