"""Finding a deck's trial, and putting one in the queue. Pages and the API both come here."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from cards.catalogue import catalogue_for, pin_of
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from companion.games.poranduba import RULES_VERSION
from companion.games.protocol import Record
from companion.trials import results, runner
from companion.trials.models import Status, Trial
from decks.access import AnyRequest, visible_deck_named
from decks.models import Deck, Visibility
from decks.rules import Counts, is_playable
from decks.starter import starter_deck

STARTER = "starter"
KEPT_FOR = timedelta(days=30)
MAX_QUEUE_LENGTH = 500
# Ten for each of a class of 40, and too few for one address to fill the queue at once.
NEW_TRIALS = Limit("trials", 400, 600)


@dataclass(frozen=True)
class Rival:
    """A deck that the visitor may see, or with none, the starter deck."""

    catalogue: Catalogue
    deck: Deck | None = None

    @property
    def id(self) -> str:
        return self.deck.pk if self.deck else STARTER

    @property
    def cards(self) -> Counts:
        return self.deck.cards if self.deck else starter_deck(self.catalogue)


def rival_named(request: AnyRequest, text: str) -> Rival:
    if text == STARTER:
        return Rival(catalogue_for(request))
    try:
        return Rival(catalogue_for(request), visible_deck_named(request, text))
    except Http404 as error:
        reason = Phrase("We found no deck at that link. It may be private, or deleted.")
        raise RefusalError("no_such_deck", reason, status=404) from error


def trial_of(deck: Deck, rival: Rival | None, catalogue: Catalogue) -> Trial:
    """Without a rival it is Solo."""
    return find(deck, [rival] if rival else [], catalogue, (results.GAMES,))


def find(
    deck: Deck,
    rivals: Sequence[Rival],
    catalogue: Catalogue,
    method: tuple[object, ...],
    study: Record | None = None,
) -> Trial:
    """The stored trial of these decks by this `method`, or an unsaved one."""
    decks = [deck.cards, *(rival.cards for rival in rivals)]
    # A private deck shares no entry: a ready result would tell a stranger that its cards exist.
    private = [
        each.pk
        for each in (deck, *(rival.deck for rival in rivals))
        if each and each.visibility == Visibility.PRIVATE
    ]
    values = (
        [catalogue.revision, catalogue.own_digest] if catalogue.own_digest else catalogue.revision
    )
    fingerprint = results.digest([decks, private, values, (RULES_VERSION, results.BOT, *method)])
    trial = Trial.objects.filter(pk=fingerprint).first() or Trial(
        pk=fingerprint, revision=catalogue.revision, study=study
    )
    trial.decks, trial.own_values = decks, pin_of(catalogue)["own"]
    if trial.status is Status.RUNNING:
        # Whichever server is asked joins in, so a trial outlives the one that queued it.
        transaction.on_commit(runner.wake)
    return trial


def enqueue(request: AnyRequest, deck: Deck, rival: Rival | None, catalogue: Catalogue) -> Trial:
    require_playable(deck, [rival] if rival else [], catalogue)
    start(request, trial_of(deck, rival, catalogue), NEW_TRIALS)
    return trial_of(deck, rival, catalogue)


def start(request: AnyRequest, trial: Trial, limit: Limit) -> None:
    """Queue the trial, unless it is running or done. One that failed goes on where it stopped."""
    if trial.status in (Status.RUNNING, Status.FINISHED):
        return
    limit.check(request)
    if Trial.objects.filter(due_at__isnull=False).count() >= MAX_QUEUE_LENGTH:
        reason = Phrase("Too many decks are being tested right now. Try again in a minute.")
        raise RefusalError("queue_full", reason, status=429, retry_after=60)
    now = timezone.now()
    Trial.objects.filter(created_at__lt=now - KEPT_FOR, due_at=None).delete()
    queued = {"decks": trial.decks, "own_values": trial.own_values, "due_at": now}
    new = Trial(pk=trial.pk, revision=trial.revision, study=trial.study, **queued)
    Trial.objects.bulk_create([new], ignore_conflicts=True)
    if trial.status is Status.FAILED:
        stopped = Trial.objects.filter(pk=trial.pk, due_at=None, played=trial.played)
        stopped.update(fruitless_tries=0, **queued)
    transaction.on_commit(runner.wake)


def require_playable(deck: Deck, rivals: Sequence[Rival], catalogue: Catalogue) -> None:
    if not is_playable(deck.cards, catalogue):
        reason = Phrase("The computer can test a deck as soon as it is legal.")
        raise RefusalError("illegal_deck", reason, status=409)
    if not all(is_playable(rival.cards, catalogue) for rival in rivals):
        reason = Phrase("The other deck is not legal, so it cannot be played. Choose another.")
        raise RefusalError("illegal_rival", reason, status=409)
