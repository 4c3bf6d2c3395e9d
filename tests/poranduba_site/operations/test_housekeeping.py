from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from decks.models import Deck
from decks.services import editing
from poranduba_site.operations import housekeeping


def test_three_years_take_expired_sign_ins_and_untouched_decks_and_nothing_else(
    owner, rf, monkeypatch
):
    def new_deck(**words):
        return editing.create(rf.get("/"), **words)[0]

    new_deck()
    emptied = editing.replace_cards(new_deck(cards={"tacaca": 1}), {}, version=1, change="edit")
    made = [emptied, new_deck(name="Fogo"), new_deck(notes="Ideas"), new_deck(cards={"tacaca": 1})]
    housekeeping.clear_away()
    assert (Session.objects.count(), Deck.objects.filter(by_site=False).count()) == (1, 5)

    later = timezone.now() + timedelta(days=3 * 365)
    monkeypatch.setattr(timezone, "now", lambda: later)
    ready_made = Deck.objects.filter(by_site=True).count()
    while housekeeping.clear_away() < housekeeping.SECONDS_BETWEEN_RUNS:
        pass
    assert not Session.objects.exists()
    assert set(Deck.objects.filter(by_site=False)) == set(made)
    assert Deck.objects.filter(by_site=True).count() == ready_made
