"""Finding a deck's trial, and putting one in the queue. Pages and the API both come here."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from companion.games.poranduba import RULES_VERSION
from companion.trials import results, runner
from companion.trials.models import Status, Trial
from decks.access import AnyRequest, visible_deck_named
from decks.models import Deck, Visibility
from decks.rules import Counts
from decks.starter import starter_deck
from decks.verdict import judge

STARTER = "starter"
KEPT_FOR = timedelta(days=30)
MAX_QUEUE_LENGTH = 500
# Ten for each of a class of 40, and too few for one address to fill the queue at once.
NEW_TRIALS = Limit("trials", 400, 600)


@dataclass(frozen=True)
class Rival:
    """A deck that the visitor may see, or with none, the starter deck."""

    deck: Deck | None = None

    @property
    def id(self) -> str:
        return self.deck.pk if self.deck else STARTER

    @property
    def cards(self) -> Counts:
        return self.deck.cards if self.deck else starter_deck()


def rival_named(request: AnyRequest, text: str) -> Rival:
    if text == STARTER:
        return Rival()
    try:
        return Rival(visible_deck_named(request, text))
    except Http404 as error:
        reason = Phrase("We found no deck at that link. It may be private, or deleted.")
        raise RefusalError("no_such_deck", reason, status=404) from error


def trial_of(deck: Deck, rival: Rival | None, catalogue: Catalogue) -> Trial:
    """The stored trial, or an unsaved one. Without a rival it is Solo."""
    decks = [deck.cards, *([rival.cards] if rival else [])]
    # A private deck shares no entry: a ready result would tell a stranger that its cards exist.
    private = [
        each.pk
        for each in (deck, rival.deck if rival else None)
        if each and each.visibility == Visibility.PRIVATE
    ]
    method = (RULES_VERSION, results.BOT, results.GAMES)
    fingerprint = results.digest([decks, private, catalogue.revision, method])
    trial = Trial.objects.filter(pk=fingerprint).first() or Trial(
        pk=fingerprint, revision=catalogue.revision
    )
    trial.decks = decks
    if trial.status is Status.RUNNING:
        # Whichever server is asked joins in, so a trial outlives the one that queued it.
        transaction.on_commit(runner.wake)
    return trial


def enqueue(request: AnyRequest, deck: Deck, rival: Rival | None, catalogue: Catalogue) -> Trial:
    """Queue the trial, unless it is running or done. One that failed goes on where it stopped."""
    _require_legal(deck, rival, catalogue)
    trial = trial_of(deck, rival, catalogue)
    if trial.status in (Status.RUNNING, Status.FINISHED):
        return trial
    NEW_TRIALS.check(request)
    if Trial.objects.filter(due_at__isnull=False).count() >= MAX_QUEUE_LENGTH:
        reason = Phrase("Too many decks are being tested right now. Try again in a minute.")
        raise RefusalError("queue_full", reason, status=429, retry_after=60)
    now = timezone.now()
    Trial.objects.filter(created_at__lt=now - KEPT_FOR, due_at=None).delete()
    queued = {"decks": trial.decks, "due_at": now, "fruitless_tries": 0}
    Trial.objects.bulk_create(
        [Trial(pk=trial.pk, revision=trial.revision, **queued)], ignore_conflicts=True
    )
    if trial.status is Status.FAILED:
        Trial.objects.filter(pk=trial.pk, due_at=None, played=trial.played).update(**queued)
    return trial_of(deck, rival, catalogue)


def _require_legal(deck: Deck, rival: Rival | None, catalogue: Catalogue) -> None:
    if not judge(deck.cards, catalogue).legal:
        reason = Phrase("The computer can test a deck as soon as it is legal.")
        raise RefusalError("illegal_deck", reason, status=409)
    if rival and not judge(rival.cards, catalogue).legal:
        reason = Phrase("The other deck is not legal, so it cannot be played. Choose another.")
        raise RefusalError("illegal_rival", reason, status=409)
