from collections import Counter
from fractions import Fraction

import pytest

from decks.analysis import DrawPile
from decks.views.charts import charts, percent
from tests.support.made_up_cards import CARDS, deck_with
from tests.support.saved_decks import make_deck


def test_bars_count_copies_and_flag_a_broken_limit():
    drawn = {chart.title: chart for chart in charts(deck_with({"swap-a": 3, "swap-b": 3}), CARDS)}
    assert {bar.label: bar.figure for bar in drawn["Elements"].bars}["Fire"] == "40"
    assert [(bar.label, bar.figure) for bar in drawn["Strength"].bars] == [("1", "40")]
    faults = [(bar.label, bar.fault) for bar in drawn["Effect icons"].bars if bar.fault]
    assert faults == [("Swap", "Remove 1 card.")]
    assert not any(chart.provisional for chart in drawn.values())


def test_a_chart_of_provisional_values_says_so():
    marked = [chart.title for chart in charts({"unsure-strength": 1}, CARDS) if chart.provisional]
    assert marked == ["Categories", "Strength"]


def test_a_sample_hand_grows_from_one_shuffle_of_the_forty():
    pile = DrawPile(deck_with({}), CARDS)
    assert len(pile.deal(5, turn=0)) == 7
    assert pile.deal(5, turn=2)[:7] == pile.deal(5, turn=0) != pile.deal(6, turn=0)
    assert Counter(card.slug for card in pile.deal(5, turn=40)) == deck_with({}, challenges={})


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0%"), ("1", "100%"), ("7/40", "17.5%"), ("1/9999", "< 0.1%"), ("9998/9999", "> 99.9%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_the_page_answers_the_question_in_its_address(client):
    deck = make_deck(client, cards={"tacaca": 1, "caipora": 39, "purrinha": 5})
    page = client.get(f"/decks/{deck.pk}/analysis/?wanted=tacaca&turn=3")
    assert page.context["chance"] == "25.0%"


@pytest.mark.parametrize("query", ["turn=-1", "wanted=%00", "seed=x&draws=1e99", "at_least="])
def test_a_senseless_question_gets_an_error_and_no_answer(client, deck, query):
    page = client.get(f"/decks/{deck.pk}/analysis/?{query}")
    assert ("chance" in page.context, "field-error" in page.text) == (False, True)


def test_an_empty_deck_says_what_to_do(client):
    deck = make_deck(client, cards={})
    assert "Choose the cards" in client.get(f"/decks/{deck.pk}/analysis/").text


def test_the_builder_fetches_the_charts_of_the_deck_as_it_stands(client):
    deck = make_deck(client, {"boitata": 3})
    assert f'hx-get="/decks/{deck.pk}/charts/"' in client.get(f"/decks/{deck.pk}/build/").text
    assert "3 of the 40 Poranduba cards" in client.get(f"/decks/{deck.pk}/charts/").text
