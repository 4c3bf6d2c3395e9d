"""What the board says in positions laid by hand."""

from dataclasses import replace

import pytest
from django.utils import translation

from cards.art.face import face_of
from cards.bundled import bundled_catalogue
from cards.definitions import Effect
from cards.stories.trickery import rhyme_prompts
from companion.games import Hint, new_game
from companion.play.screen import Player
from companion.screens.poranduba.play_board import SCREEN
from tests.companion.games.poranduba.table import (
    combat,
    does,
    endurance,
    folk,
    lay,
    lore,
    seat,
    several,
    toil,
    trickery,
    wonder,
)
from tests.companion.screens.poranduba.scenes import board, scene_at, words_in


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def shown(table, part, seat=0, **more):
    return SCREEN.context(scene_at(table, seat, **more))[part]


def hand_piece(table, card):
    return next(piece for piece in shown(table, "layout").near.hand if piece.id == table.ids[card])


def hinted(pieces):
    return [piece.id for piece in pieces if piece.is_hinted and "hinted" in piece.states]


def test_a_playable_card_stands_out_and_another_says_why_not():
    member, charm = folk(), lore()
    table = lay(hand=[member, charm], field=several(5, wonder))
    assert hand_piece(table, charm).states == ("playable",)
    assert hand_piece(table, member).states == ("idle",)
    assert hand_piece(table, member).why_not == "Your field is full."


def test_costs_are_stated_before_a_card_is_played():
    cursed = folk(does("fated_burden"))
    table = lay(seat(field=several(5, wonder)), hand=[cursed], field=[folk()])
    assert hand_piece(table, cursed).notes == (
        "Cost: 1 Folk from your field goes to the Beleléu.",
        "Toll: another card from your hand goes to the Beleléu.",
    )
    assert shown(table, "layout").near.hindrances == ["Toll on Folk"]


def test_an_effect_that_may_have_to_take_ones_own_card_warns_before_it_is_played():
    must = lore(does("evil_eye", target="any"))
    may = lore(does("evil_eye", target="any", optional=True))
    table = lay(hand=[must, may], field=[folk()])
    assert "only your side" in hand_piece(table, must).notes[0]
    assert hand_piece(table, may).notes == ()


def test_lore_that_only_protects_warns_against_being_played_for_nothing():
    charm, guardian = lore(does("protection", quick=True)), folk(does("protection"))
    table = lay(hand=[charm, guardian])
    assert "it does nothing" in hand_piece(table, charm).notes[0]
    assert hand_piece(table, guardian).notes == ()


def test_a_combat_shows_its_running_total_and_both_stakes():
    strong, twin = folk(strength=5), folk(does("partnership", amount=2), strength=2)
    table = lay(field=[strong, twin], challenges=[combat(9)])
    attempt, all_in = shown(table, "offer").pickers
    counts = {table.ids[strong]: 5, table.ids[twin]: 4}
    assert (attempt.terms.counts, attempt.tally.need) == (counts, 9)
    assert attempt.answers[0].stakes == [f"Heads, you win. Tails, you lose {twin.name}."]
    assert attempt.answers[0].at_risk == [table.ids[twin]]
    assert "your whole field" in all_in.answers[0].stakes[0]


def test_a_card_with_persistence_is_not_counted_as_lost():
    lasting, plain = folk(does("persistence"), health=3), folk(health=3)
    table = lay(field=[lasting, plain], challenges=[endurance(6)])
    answer = shown(table, "offer").pickers[0].answers[0]
    assert answer.stakes == [
        f"A sure win. To the Beleléu: {plain.name}.",
        f"Persistence keeps {lasting.name} on the field.",
    ]
    assert answer.at_risk == [table.ids[plain]]


def test_a_toil_ticks_the_elements_that_the_field_holds():
    table = lay(field=[folk(element="water")], challenges=[toil("water", "water", "fire")])
    elements = shown(table, "layout").near.goal.elements
    ticked = [(each.label, each.is_there) for each in elements]
    assert ticked == [("Water", True), ("Water", False), ("Fire", False)]


def test_provisional_values_get_one_notice_and_no_stars():
    member = replace(folk(health=3), provisional=("health",))
    challenge = replace(endurance(9), provisional=("target",))
    words = words_in(board(scene_at(lay(field=[member], challenges=[challenge]))))
    assert " 3/9 " in words
    assert "*" not in words
    assert shown(lay(field=[member]), "caveats").summary == "Provisional values"
    assert shown(lay(field=[folk()]), "caveats").summary == ""


def test_an_icon_that_is_not_played_is_said_once_and_its_card_is_never_normal():
    odd = replace(folk(), unplayed_icons=(Effect.SWAP,))
    table = lay(hand=[odd], field=[replace(odd)])
    words = words_in(board(scene_at(table)))
    assert words.count(f"{odd.name} has an icon whose effect this game does not play: Swap.") == 1
    look = hand_piece(table, odd).look
    assert "Normal" not in look.text + look.summary


def test_other_values_and_a_doubtful_deck_are_marked():
    caveats = shown(lay(), "caveats", doubtful=[1], differing_cards=2)
    assert caveats.summary == "2 cards differ from yours · A deck may not be legal"
    assert caveats.doubtful == ["Bia"]


def test_a_card_says_what_it_would_add():
    weak, twin = folk(strength=1), folk(does("partnership", amount=2), strength=3)
    table = lay(hand=[weak, twin], field=[folk(strength=2)], challenges=[combat(8)])
    assert hand_piece(table, weak).adds == "Strength: 2/8 now, 3/8 with it."
    assert hand_piece(table, twin).adds == "Strength: 2/8 now, 8/8 with it. Enough!"
    wet, dry = folk(element="water"), folk(element="fire")
    table = lay(hand=[wet, dry], challenges=[toil("water", "wind")])
    assert hand_piece(table, wet).adds == "Elements: 0/2 now, 1/2 with it."
    assert "adds nothing" in hand_piece(table, dry).adds


def test_a_waiting_players_hand_is_not_dimmed():
    table = lay(seat(hand=[folk()]))
    assert [piece.states for piece in shown(table, "layout", seat=1).near.hand] == [()]


def test_the_recap_tells_the_opponents_turn_until_ones_own_move():
    first, second, goal = folk(), folk(), endurance(1)
    table = lay(seat(field=[first, second]), challenges=[goal])

    def told(kind, seat, card=goal):
        return {"type": kind, "seat": seat, "card": {"slug": card.slug}, "how": ""}

    history = [told("turn_began", 0), told("played", 0, second), told("turn_began", 1)]
    history += [told("played", 1, second), told("undo_play", 1), told("played", 1, first)]
    history += [told("challenge_won", 1), told("turn_began", 0)]
    expected = f"Bia played {first.name}. Bia won the Challenge {goal.name}!"
    assert SCREEN.recap(scene_at(table, history=history)) == expected
    assert SCREEN.recap(scene_at(table, 1, history=history)) == ""
    assert SCREEN.recap(scene_at(table, history=[*history, told("attempted", 0)])) == ""
    played = [*history, told("played", 0)]
    assert SCREEN.recap(scene_at(table, history=played)) == ""
    assert SCREEN.recap(scene_at(table, history=[*played, told("undo_play", 0)])) == expected


def test_a_hint_marks_and_chooses_its_cards():
    weak, first, second = folk(health=1), folk(health=4), folk(health=4)
    table = lay(field=[weak, first, second], challenges=[endurance(5)])
    hint = Hint(table.name("attempt", first, second), None)
    field = shown(table, "layout", hint=hint).near.field
    assert hinted(field) == [table.ids[first], table.ids[second]]
    preset = shown(table, "offer", hint=hint).pickers[0].preset
    assert preset == [table.ids[first], table.ids[second]]


def test_a_partner_sees_the_hand_that_opponents_do_not():
    secret = folk()
    table = lay(seat(), seat(hand=[secret]), mode="teams")
    assert secret.slug in board(scene_at(table, 0))
    assert secret.slug not in board(scene_at(table, 1))


def test_a_shared_challenge_is_drawn_once():
    table = lay(seat(), box_of=[0, 0])
    assert board(scene_at(table)).count('data-zone="challenge"') == 1


def test_the_judge_reads_the_same_prompt_and_what_was_typed_as_text():
    table = lay(challenges=[trickery("rhyme")]).attempt()
    prompt = shown(table, "task").prompt
    assert prompt in rhyme_prompts("en")
    html = board(scene_at(table.do("perform"), 1, typed="<b>my line</b>"))
    assert prompt in words_in(html)
    assert "&lt;b&gt;my line&lt;/b&gt;" in html


def test_purrinha_shows_ones_own_sticks_and_bars_the_total_already_called():
    table = lay(challenges=[trickery("purrinha")]).attempt()
    table.do("hide:1").do("hide:3").do("guess:4")
    purrinha = shown(table, "fists", seat=1)
    assert purrinha.own_sticks == 3
    assert [call.number for call in purrinha.calls if not call.action] == [4]
    assert shown(table, "fists", seat=None).own_sticks is None


def test_the_coach_follows_the_table():
    first, second = folk(health=3), folk(health=3)
    table = lay(hand=[first, second], challenges=several(3, endurance, 6))

    def lesson():
        return shown(table, "lesson", guided=True)

    assert shown(table, "lesson") is None
    assert lesson().topic == "welcome"
    table.play(first)
    assert lesson().topic == "lore"
    table.until_turn(3)
    assert "has 3 of the 6" in lesson().text
    table.play(second)
    assert lesson().topic == "attempt-endurance"


def test_the_coach_points_at_the_cards_that_pay_a_toil():
    wet, dry = folk(element="water"), folk(element="fire")
    table = lay(hand=[wet, dry], challenges=[toil("water", "wind")])
    assert "asks for Water + Wind" in shown(table, "lesson", guided=True).text
    hand = shown(table, "layout", guided=True).near.hand
    assert hinted(hand) == [table.ids[wet]]


@pytest.mark.django_db
def test_a_lesson_opens_on_a_toil_that_the_hand_can_pay():
    views = (new_game("poranduba", seed=seed, first_seat=0).view(0) for seed in range(100))
    learner = next(v for v in views if SCREEN.guided.suits(v, bundled_catalogue()))["seats"][0]
    held = {bundled_catalogue()[ref["slug"]].element for ref in learner["hand"]}
    assert learner["progress"]["kind"] == "toil"
    assert set(learner["progress"]["missing_elements"]) <= held


def test_the_log_calls_the_reader_you_in_mid_sentence():
    spell = lore(does("pause", target="opponent"))
    table = lay(hand=[spell]).play(spell)
    scene = scene_at(table, 1, players=[Player(0, "Ana"), Player(1, "You", is_you=True)])
    beat = SCREEN.narrate(scene, {"type": "paused", **table.told("paused")[0]})
    assert beat.text == f"{spell.name} paused you: no Challenge for a turn."


def test_an_opponents_card_is_held_up_and_ones_own_is_not():
    member = folk()
    table = lay(hand=[member]).play(member)
    event = {"type": "played", **table.told("played")[0]}
    assert SCREEN.narrate(scene_at(table, 0), event).milliseconds == 0
    assert member.name in SCREEN.narrate(scene_at(table, 1), event).html()


def test_a_hint_quotes_the_lore_it_suggests_and_takes_the_lessons_place():
    charm = lore(does("double_play"))
    table = lay(hand=[charm, folk()])
    hint = Hint(hand_piece(table, charm).play_action, None)
    assert shown(table, "lesson", guided=True)
    assert shown(table, "lesson", guided=True, hint=hint) is None
    assert shown(table, "hint_detail") == ""
    assert shown(table, "hint_detail", hint=hint) == " ".join(face_of(charm).lines) != ""


@pytest.mark.parametrize("won", [True, False])
def test_a_spinning_coin_has_a_caption_that_gives_nothing_away(won):
    beat = SCREEN.narrate(scene_at(lay()), {"type": "coin", "seat": 0, "won": won})
    assert beat.teaser == "Heads or tails?"
