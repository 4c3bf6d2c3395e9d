import re
from itertools import product

import pytest

from cards.definitions import (
    BELELEUS,
    COUNTED_KINDS,
    EFFECT_FIELDS,
    Ability,
    Card,
    CardFilter,
    Category,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Destination,
    Effect,
    Element,
    Paused,
    Target,
    Task,
    Trigger,
    Zone,
    effects_for,
)
from cards.rules_text import ability_text, rules_lines, rules_text

FILTERS = [CardFilter(), CardFilter(Category.FOLK), CardFilter(Category.WONDER, Element.EARTH, 2)]
FILTERS += [CardFilter(master=True), CardFilter(master=False, min_strength=1, max_health=3)]
VALUES = {
    "optional": (False, True),
    "amount": (1, 2, 5),
    "target": tuple(Target),
    "filter": FILTERS,
    "destination": tuple(Destination),
    "uses_play": (False, True),
    "pauses": tuple(Paused),
    "zone": tuple(Zone),
    "at_random": (False, True),
    "beleleu": BELELEUS,
    "only_in": (None, *COUNTED_KINDS),
}
SENTENCES = re.compile(r"[A-ZÀ-Ú][^\[\]<>{}|]+\.")


def distinct_abilities(effect, category):
    """Every record of this effect that the engine plays differently from the others."""
    names = [name for name in EFFECT_FIELDS[effect] if name != "quick"]
    for values in product(*(VALUES[name] for name in names)):
        ability = Ability(effect, **dict(zip(names, values, strict=True)))
        idle_flag = ability.uses_play and ability.destination is Destination.HAND
        idle_flag |= ability.at_random and not ability.discards_from_hand
        always_a_choice = (effect, category) == (Effect.PROTECTION, Category.LORE)
        if not idle_flag and not (always_a_choice and ability.optional):
            yield ability


def challenge_card(kind, **values):
    return Card("c", "C", Category.CHALLENGE, challenge=Challenge(kind, **values))


@pytest.mark.parametrize("language", ["en", "pt-br"])
@pytest.mark.parametrize("category", [Category.WONDER, Category.LORE])
def test_abilities_that_play_differently_read_differently(category, language):
    texts = [
        ability_text(ability, category, language)
        for effect in effects_for(category)
        for ability in distinct_abilities(effect, category)
    ]
    assert len(set(texts)) == len(texts) > 200
    assert [text for text in texts if not SENTENCES.fullmatch(text)] == []


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_challenges_that_play_differently_read_differently(language):
    conditions = [None, *(Condition(kind, FILTERS[1], 2) for kind in ConditionKind)]
    effects = [{}, *({"effect": Ability(Effect.SWAP), "trigger": when} for when in Trigger)]
    goals = [
        *((ChallengeKind.TRICKERY, {"task": task}) for task in Task),
        (ChallengeKind.TOIL, {"elements": (Element.FIRE,) * 10}),
        (ChallengeKind.ENDURANCE, {"target": 9}),
        (ChallengeKind.COMBAT, {"target": 9}),
    ]
    texts = [
        rules_text(challenge_card(kind, condition=condition, **goal, **effect), language)
        for (kind, goal), condition, effect in product(goals, conditions, effects)
    ]
    assert len(set(texts)) == len(texts)
    assert [text for text in texts if not SENTENCES.fullmatch(text)] == []


@pytest.mark.parametrize(
    ("ability", "category", "english", "portuguese"),
    [
        (
            Ability(Effect.SEARCH, optional=True, amount=2, filter=FILTERS[2]),
            Category.LORE,
            "You may search your deck for up to two Earth Wonders with STR 2 or less "
            "and put them in your hand.",
            "Você pode buscar até duas Visagens de Terra com Força 2 ou menos no seu baralho "
            "e colocá-las na mão.",
        ),
        (
            Ability(Effect.EVIL_EYE, target=Target.ANY),
            Category.FOLK,
            "On entering the field, send another card from any field to the Beleléu.",
            "Ao entrar em campo, mande outra carta de qualquer campo para o Beleléu.",
        ),
        (
            Ability(Effect.RESCUE, filter=CardFilter(Category.FOLK, Element.EARTH)),
            Category.LORE,
            "Take an Earth Folk card from your Beleléu into your hand.",
            "Traga uma carta de Gente do elemento Terra do seu Beleléu para a mão.",
        ),
        (
            Ability(
                Effect.EVIL_EYE, amount=2, target=Target.OPPONENT, zone=Zone.HAND, at_random=True
            ),
            Category.LORE,
            "Choose an opponent, who discards two cards from their hand at random.",
            "Escolha um oponente para descartar duas cartas da mão, ao acaso.",
        ),
        (
            Ability(
                Effect.RESCUE,
                beleleu=Target.ANY,
                filter=CardFilter(master=False, min_strength=2, max_strength=4, min_health=3),
            ),
            Category.LORE,
            "Take a non-Master card with STR 2 to 4 and HP 3 or more "
            "from any Beleléu into your hand.",
            "Traga uma carta com Força de 2 a 4 e Vida 3 ou mais que não seja Mestre "
            "de qualquer Beleléu para a mão.",
        ),
        (
            Ability(
                Effect.PARTNERSHIP,
                amount=2,
                only_in=ChallengeKind.COMBAT,
                filter=CardFilter(master=True),
            ),
            Category.FOLK,
            "This card counts twice toward Combat Challenges "
            "while you have another Master on your field.",
            "Esta carta conta em dobro em Desafios de Peleja "
            "enquanto você tiver outra carta de Mestre em campo.",
        ),
    ],
)
def test_words_agree_in_number_and_mood(ability, category, english, portuguese):
    assert ability_text(ability, category, "en") == english
    assert ability_text(ability, category, "pt-br") == portuguese


def test_all_or_nothing_rounds_half_the_target_up():
    assert "from 4 STR" in rules_text(challenge_card(ChallengeKind.COMBAT, target=7), "en")


def test_a_toil_counts_its_elements():
    card = challenge_card(ChallengeKind.TOIL, elements=(Element.FIRE, Element.WIND, Element.FIRE))
    assert rules_text(card, "en") == (
        "Send two Fire cards and one Wind card from your field to the Beleléu."
    )


def test_a_quick_card_says_so_once_and_a_normal_card_says_nothing():
    abilities = (Ability(Effect.SWAP, quick=True), Ability(Effect.PAUSE, quick=True))
    lines = rules_lines(Card("q", "Q", Category.LORE, abilities=abilities), "en")
    assert [line.effect for line in lines] == [None, Effect.SWAP, Effect.PAUSE]
    assert rules_text(Card("n", "N", Category.FOLK), "en") == ""


def test_a_pause_on_the_loser_lasts_only_for_the_rest_of_the_turn():
    pause = Ability(Effect.PAUSE, pauses=Paused.PLAY)
    card = challenge_card(ChallengeKind.COMBAT, target=7, effect=pause, trigger=Trigger.LOSS)
    assert [rules_lines(card, language)[-1].text for language in ("en", "pt-br")] == [
        "If you lose, you cannot play cards for the rest of this turn.",
        "Se perder, você fica o resto deste turno sem jogar cartas.",
    ]


def test_a_trickerys_condition_limits_the_attempt_and_not_the_field():
    few = Condition(ConditionKind.AT_MOST, amount=2)
    card = challenge_card(ChallengeKind.TRICKERY, task=Task.COIN, condition=few)
    assert rules_lines(card, "en")[1].text == "To attempt it, have at most two cards on your field."
