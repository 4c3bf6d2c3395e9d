"""Finding and starting the coach's two studies of a saved deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.functional import cached_property

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from companion.trials import queue
from companion.trials.coach import review, search, studies
from companion.trials.coach.review import Matchup, Review
from companion.trials.coach.search import SwapSearch
from companion.trials.coach.studies import Study
from companion.trials.coach.swaps import Swap, is_allowed
from companion.trials.models import Trial
from companion.trials.queue import Rival
from decks.access import AnyRequest
from decks.models import Deck
from decks.rules import Counts
from decks.services import editing
from decks.services.gallery import site_decks

# A search plays some 5,000 games. This is two for each of a class of 40.
SWAP_SEARCHES = Limit("swap-searches", 80, 600)


@dataclass(frozen=True)
class Coach:
    deck: Deck
    catalogue: Catalogue

    @cached_property
    def rivals(self) -> Sequence[Rival]:
        return [Rival(self.catalogue, deck) for deck in (None, *site_decks(self.catalogue))]

    def review(self) -> Trial:
        return self._trial(Review([Matchup() for _ in self.rivals]), review.GAMES_A_RIVAL)

    def swap_search(self, owned: Counts | None) -> Trial:
        study = SwapSearch(None if owned is None else dict(owned))
        return self._trial(study, search.SURVEY_GAMES, search.ROUND_ENDS, search.CONFIRMING_DEALS)

    def _trial(self, study: Study, *sizes: object) -> Trial:
        record = studies.to_record(study)
        return queue.find(self.deck, self.rivals, self.catalogue, (record, sizes), study=record)

    def start_review(self, request: AnyRequest) -> None:
        queue.require_playable(self.deck, self.rivals, self.catalogue)
        queue.start(request, self.review(), queue.NEW_TRIALS)

    def start_swap_search(self, request: AnyRequest, owned: Counts | None) -> None:
        queue.require_playable(self.deck, self.rivals, self.catalogue)
        queue.start(request, self.swap_search(owned), SWAP_SEARCHES)

    def make_swap(self, swap: Swap, *, version: int) -> Deck:
        """The caller has already asked `decks.access`."""
        known = swap.out in self.catalogue and swap.into in self.catalogue and swap.copies > 0
        fits = known and is_allowed(swap, self.deck.cards, self.catalogue, None)
        if version != self.deck.version or not fits:
            reason = Phrase("The deck has changed since this swap was found. Search again.")
            raise RefusalError("stale_version", reason, status=409)
        cards = swap.applied_to(self.deck.cards)
        return editing.replace_cards(self.deck, cards, version=version, catalogue=self.catalogue)
