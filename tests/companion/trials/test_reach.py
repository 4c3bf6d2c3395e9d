import random
from collections import Counter
from functools import cache

from cards.bundled import bundled_catalogue
from cards.definitions import (
    Ability,
    Card,
    CardFilter,
    Catalogue,
    Category,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Effect,
    Element,
    Task,
)
from companion.games.poranduba import challenges, fields
from companion.trials.reach import Means, reaches
from companion.trials.wording import explain
from decks.starter import starter_deck

ELEMENTS = (Element.FIRE, Element.WATER, Element.WIND)


def member(
    slug, strength=1, element=Element.FIRE, *, folk=True, master=False, burden=0, times=1, **when
):
    abilities = [Ability(Effect.FATED_BURDEN, amount=burden)] * bool(burden)
    abilities += [Ability(Effect.PARTNERSHIP, amount=times, **when)] * (times > 1)
    category = Category.FOLK if folk else Category.WONDER
    return Card(slug, slug, category, element, master, strength, strength, tuple(abilities))


def reach_of(challenge, cards):
    goal = Card("goal", "Goal", Category.CHALLENGE, challenge=challenge)
    deck = Counter(card.slug for card in (*cards, goal))
    (found,) = reaches(deck, Catalogue([*cards, goal]))
    return found


def endurance(target, condition=None):
    return Challenge(ChallengeKind.ENDURANCE, target, condition=condition)


def test_a_field_holds_five_cards_however_many_the_deck_has():
    found = reach_of(endurance(11), [member("a", 2)] * 3 + [member("b", 2)] * 3)
    assert found.means is Means.NONE
    assert explain(found) == "Health: the best field reaches 10 of 11."


def test_the_example_is_the_smallest_field_and_counts_partnership():
    pair = member("pair", 3, times=2)
    found = reach_of(endurance(6), [member("a", 4), member("b", 4), pair])
    assert found.field == (pair,)
    assert explain(found) == "1 card is enough. pair counts 2 times."


def test_a_toil_names_the_elements_that_are_missing():
    toil = Challenge(ChallengeKind.TOIL, elements=(Element.FIRE,) * 3 + (Element.WIND,))
    assert explain(reach_of(toil, [member("a")])) == (
        "The best field still lacks 2\u00d7 Fire, 1\u00d7 Wind."
    )


def test_half_the_strength_leaves_all_or_nothing():
    combat = Challenge(ChallengeKind.COMBAT, 9)
    assert reach_of(combat, [member("a", 5)]).means is Means.ALL_OR_NOTHING
    assert reach_of(combat, [member("a", 4)]).means is Means.NONE


def test_fated_burden_needs_folk_to_spare():
    giant = member("giant", 9, folk=False, burden=1)
    assert reach_of(endurance(9), [giant]).means is Means.NONE
    assert reach_of(endurance(10), [giant, member("a")]).means is Means.NONE
    found = reach_of(endurance(10), [giant, member("a"), member("b")])
    assert explain(found) == "2 cards are enough. Fated Burden takes 1 more Folk."


def test_five_masters_win_what_nothing_else_can():
    masters = [member(element, element=element, master=True) for element in Element]
    assert reach_of(endurance(99), masters).means is Means.FIFTH_MASTER
    assert reach_of(endurance(99), masters[1:]).means is Means.NONE


def test_an_unfinished_deck_and_unknown_cards_are_no_obstacle():
    box = bundled_catalogue()
    only_challenges = {slug: 1 for slug in starter_deck() if box[slug].challenge}
    found = reaches({**only_challenges, "gone": 2}, box)
    assert [each.card.slug for each in found] == list(only_challenges)
    assert not any(each.field for each in found)
    assert reaches({}, box) == ()


def every_field(cards):
    """Summons the cards in every order, paying each Fated Burden in every way."""

    @cache
    def paid(field, burden):
        if not burden:
            return {field}
        folk = [at for at in field if cards[at].category is Category.FOLK]
        return {rest for at in folk for rest in paid(field - {at}, burden - 1)}

    start = (frozenset(), frozenset(range(len(cards))))
    seen, waiting = {start}, [start]
    while waiting:
        field, hand = waiting.pop()
        for at in hand:
            burden = fields.fated_burden(cards[at])
            if fields.has_room(len(field), burden):
                news = {(rest | {at}, hand - {at}) for rest in paid(field, burden)} - seen
                seen |= news
                waiting += news
    return [[cards[at] for at in field] for field in {field for field, _ in seen}]


def any_challenge(dice):
    wanted = dice.choice(
        [CardFilter(Category.FOLK), CardFilter(element=Element.FIRE), CardFilter(max_strength=2)]
    )
    condition = Condition(dice.choice(list(ConditionKind)), wanted, dice.randint(1, 4))
    kind = dice.choice(list(ChallengeKind))
    goal = {
        ChallengeKind.TRICKERY: {"task": Task.COIN},
        ChallengeKind.TOIL: {"elements": tuple(dice.choices(ELEMENTS, k=dice.randint(1, 6)))},
    }.get(kind, {"target": dice.randint(1, 30)})
    return Challenge(kind, condition=dice.choice([None, condition, condition]), **goal)


def test_it_agrees_with_trying_every_order_of_play():
    dice, seen = random.Random(5), Counter()
    for _ in range(60):
        cards = [
            member(
                f"card-{number}",
                dice.randint(0, 6),
                dice.choice(ELEMENTS),
                folk=dice.random() < 0.6,
                master=dice.random() < 0.7,
                burden=dice.choice([0, 0, 0, 0, 1, 1, 2, 3]),
                times=dice.choice([1, 1, 1, 2]),
            )
            for number in range(dice.randint(3, 8))
        ]
        possible = every_field(cards)
        for challenge in (any_challenge(dice) for _ in range(6)):
            found = reach_of(challenge, cards)
            winning = [field for field in possible if challenges.can_beat(challenge, field)]
            if winning:
                assert found.means is Means.OUTRIGHT
                assert len(found.field) == min(map(len, winning))
            elif any(challenges.can_go_all_or_nothing(challenge, field) for field in possible):
                assert found.means is Means.ALL_OR_NOTHING
            elif any(sum(card.master for card in field) == 5 for field in possible):
                assert found.means is Means.FIFTH_MASTER
            else:
                assert found.means is Means.NONE
            allowed = [field for field in possible if challenges.condition_met(challenge, field)]
            if allowed and not winning:
                best = max(challenges.reached(challenge, field) for field in allowed)
                assert found.progress.have == best
            assert set(found.field) in map(set, possible)
            seen[found.means] += 1
    assert set(seen) == set(Means)


def test_it_agrees_with_trying_every_field_when_partners_need_a_neighbour():
    dice, with_bystander = random.Random(6), 0
    beside = [
        CardFilter(Category.WONDER),
        CardFilter(element=Element.WIND),
        CardFilter(min_strength=4),
    ]
    for _ in range(80):
        cards = [
            member(
                f"card-{number}",
                dice.randint(0, 5),
                dice.choice(ELEMENTS),
                folk=dice.random() < 0.7,
                times=dice.choice([1, 2, 4]) if number < 5 else 1,
                filter=dice.choice(beside),
                only_in=dice.choice([None, None, ChallengeKind.COMBAT]),
            )
            for number in range(7)
        ]
        possible = every_field(cards)
        for challenge in (any_challenge(dice) for _ in range(5)):
            found = reach_of(challenge, cards)
            sizes = [len(field) for field in possible if challenges.can_beat(challenge, field)]
            assert found.is_outright == bool(sizes)
            if sizes:
                assert len(found.field) == min(sizes)
                with_bystander += not challenges.condition_met(challenge, found.field)
    assert with_bystander
