import io
from dataclasses import replace

import pytest
from PIL import Image

from cards.bundled import bundled_catalogue
from cards.catalogue import current_catalogue
from cards.corrections import corrected
from cards.definitions import (
    EFFECT_FIELDS,
    Ability,
    CardFilter,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Destination,
    Effect,
    Element,
    HandEffect,
    Trigger,
)
from cards.lookup import find_cards
from cards.models import CardPhoto, DraftCard, StoryOverride, TiedCode
from cards.owner import urls
from cards.owner.card_form import answers_for, values_from
from cards.owner.controls import CONTROLS
from cards.owner.draft import load_draft, mark_of, save_card
from cards.phrases import RefusalError
from cards.scanning.results import recognise
from cards.stories import bundled_story
from companion.games import new_game
from decks.starter import starter_deck
from tests.support.photos import saved

ALEXINA = {"name": "Mestra Alexina", "element": "wind", "strength": 2, "health": 4}


def test_every_address_is_for_the_owner_alone(client, stranger, django_user_model):
    stranger.force_login(django_user_model.objects.create_user("player"))
    for pattern in urls.urlpatterns:
        path = "/owner/" + str(pattern.pattern).replace("<slug:slug>", "boitata")
        for method in ("get", "post"):
            assert getattr(client, method)(path).url.startswith("/accounts/login/?next=/owner/")
            assert getattr(stranger, method)(path).status_code == 403


def test_an_untouched_form_gives_back_every_card():
    for card in bundled_catalogue().values():
        assert corrected(card.slug, card, values_from(answers_for(card)), card.provisional) == card


def test_every_field_of_every_effect_has_a_control_that_shows():
    for effect, fields in EFFECT_FIELDS.items():
        prefix, category = (
            ("effect", "challenge") if effect in set(HandEffect) else ("ability0", "folk")
        )
        answers = answers_for(None) | {"category": category, prefix: effect}
        answers |= {f"{prefix}_destination": "field", f"{prefix}_zone": "hand"}
        shown = {
            c.name for c in CONTROLS if c.name.startswith(f"{prefix}_") and c.when.holds(answers)
        } - {"effect_trigger"}
        renamed = {"times": "amount", **dict.fromkeys(CardFilter.__slots__, "filter")}
        names = (name.removeprefix(f"{prefix}_") for name in shown)
        assert {renamed.get(name, name) for name in names} == set(fields)


def test_confirming_fills_the_draft_and_leads_on_but_publishes_nothing(owner, enter):
    before = load_draft()
    response = enter("boitata", strength=41)
    draft = load_draft()
    assert (draft.cards["boitata"].strength, draft.cards["boitata"].provisional) == (41, ())
    assert current_catalogue()["boitata"] == before.cards["boitata"]
    assert response.url == f"/owner/cards/{before.next_to_confirm('boitata').slug}/"
    desk = owner.get("/owner/").text
    assert f"{before.confirmed_count + 1} of 55 confirmed" in desk
    assert "1 card is in the draft" in desk


def test_saving_confirms_only_what_changed(enter):
    enter("boitata", strength=41, action="save")
    assert load_draft().cards["boitata"].provisional == ("category", "health", "abilities", "icons")


def test_redrawing_shows_the_card_and_saves_nothing(owner, opened):
    fields = opened("boitata", strength=41, action="")
    response = owner.post("/owner/cards/boitata/", fields, headers={"HX-Request": "true"})
    assert "41" in response.text
    assert "<form" not in response.text
    assert not DraftCard.objects.exists()


def test_hidden_controls_are_not_saved(enter):
    details = {"amount": 2, "destination": "field", "element": "fire", "target": "everyone"}
    fields = {f"ability0_{name}": value for name, value in details.items()}
    enter("boitata", ability0="rescue", ability1="", ability2="swap", master="on", **fields)
    card = load_draft().cards["boitata"]
    fire = CardFilter(element=Element.FIRE)
    assert card.abilities == (
        Ability(Effect.RESCUE, amount=2, filter=fire, destination=Destination.FIELD),
    )
    assert not card.master


def test_a_challenge_takes_its_price_condition_and_effect(owner, opened):
    fields = opened(
        name="Pilão",
        category="challenge",
        challenge_kind="toil",
        price_fire=2,
        condition="at_most",
        condition_amount=3,
        effect="double_play",
        effect_trigger="win",
    )
    owner.post("/owner/new-card/", fields)
    assert load_draft().cards["pilao"].challenge == Challenge(
        ChallengeKind.TOIL,
        elements=(Element.FIRE, Element.FIRE),
        condition=Condition(ConditionKind.AT_MOST, amount=3),
        effect=Ability(Effect.DOUBLE_PLAY),
        trigger=Trigger.WIN,
    )


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"strength": "9" * 5000}, "Strength: This must be a whole number from 0 to 99."),
        ({"name": "a\x00b"}, "Name: This holds a character that cannot be shown."),
        ({"name": "La Ursa"}, "Two cards are called"),
        ({"category": "?"}, "Category: This must be one of"),
        ({"ability0": "swap", "ability1": "swap"}, "must not repeat an effect"),
        ({"category": "challenge", "challenge_kind": "toil", "price_fire": 999999}, "1 to 10"),
    ],
)
def test_a_bad_value_is_named_and_the_rest_is_kept(enter, changes, says):
    response = enter("boitata", artist="Dona Zefa", **changes)
    assert response.status_code == 422
    assert says in response.text
    assert 'value="Dona Zefa"' in response.text
    assert not DraftCard.objects.exists()


def test_a_second_phone_is_told_before_it_overwrites_the_first(owner, opened, enter):
    second = opened("boitata", strength=42)
    enter("boitata", strength=41)
    response = owner.post("/owner/cards/boitata/", second)
    assert response.status_code == 409
    assert "<del>41</del>" in response.text
    assert load_draft().cards["boitata"].strength == 41
    owner.post("/owner/cards/boitata/", second | {"seen": response.context["seen"]})
    assert load_draft().cards["boitata"].strength == 42


@pytest.mark.parametrize("drafted_before", [False, True])
def test_of_two_saves_at_one_instant_one_is_refused(enter, drafted_before):
    if drafted_before:
        enter("boitata", strength=40)
    draft = load_draft()
    card = draft.cards["boitata"]
    save_card(draft, "boitata", replace(card, strength=41), mark_of([card]))
    with pytest.raises(RefusalError, match="changed elsewhere"):
        save_card(draft, "boitata", replace(card, strength=42), mark_of([card]))


def test_an_expansion_card_is_searchable_playable_and_removable(owner, opened, publish, client):
    owner.post("/owner/new-card/", opened(**ALEXINA))
    publish()
    catalogue = current_catalogue()
    assert [card.slug for card in find_cards("alexina")] == ["mestra-alexina"]
    assert client.get("/cards/mestra-alexina/").status_code == 200
    deck = starter_deck()
    deck[next(slug for slug in deck if catalogue[slug].is_normal)] -= 1
    deck["mestra-alexina"] = 1
    game = new_game("poranduba", mode="solo", decks=[deck], catalogue=catalogue, seed=1)
    while game.result is None:
        game.apply(game.legal_actions()[0])

    seen = {"seen": mark_of([catalogue["mestra-alexina"]])}
    assert owner.post("/owner/cards/boitata/remove/", seen).status_code == 400
    owner.post("/owner/cards/mestra-alexina/remove/", seen)
    publish()
    assert "mestra-alexina" not in current_catalogue()


def test_a_typed_name_leads_to_its_form_and_back_to_the_scanner(owner, opened):
    form = owner.get("/owner/pick/?q=BOITATA").url
    assert form == "/owner/cards/boitata/?then=pick"
    assert owner.post(form, opened("boitata")).url == "/owner/pick/"
    assert "No card has that name" in owner.get("/owner/pick/?q=zzzzzz%00").text


def test_a_photo_is_shrunk_stripped_shown_and_removable(owner, client):
    client.get("/cards/boitata/")
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "Secret camera", 6
    upload = saved(Image.new("RGB", (2000, 1000), "red"), exif=exif, comment="Secret place")
    owner.post("/owner/cards/boitata/photo/", {"photo": upload})
    address = f"/cards/boitata/photo-{CardPhoto.objects.get().digest}.jpg"
    assert address in client.get("/cards/boitata/").text
    jpeg = client.get(address).content
    assert Image.open(io.BytesIO(jpeg)).size == (500, 1000)
    assert b"Secret" not in jpeg

    refused = owner.post("/owner/cards/boitata/photo/", {"photo": io.BytesIO(b"<svg/>")})
    assert refused.status_code == 400
    owner.post("/owner/cards/boitata/photo/", {"remove": "yes"})
    assert address not in client.get("/cards/boitata/").text
    assert client.get(address).status_code == 404


def test_an_unknown_code_is_tied_and_untied(owner):
    text = "<b>lote 7</b>"
    assert "&lt;b&gt;lote 7" in owner.get("/owner/codes/", {"text": text}).text
    assert owner.post("/owner/codes/", {"text": "a\x00", "card": "boitata"}).status_code == 422
    owner.post("/owner/codes/", {"text": text, "card": "boitata"})
    assert recognise([text])[0].card.slug == "boitata"
    owner.post("/owner/codes/", {"untie": TiedCode.objects.get().digest})
    assert recognise([text])[0].card is None


def test_a_story_is_edited_in_the_admin_starting_from_ours(owner, client):
    form = owner.get("/owner/cards/boitata/story/", follow=True)
    ours = "\n\n".join(bundled_story("boitata").paragraphs_in("en"))
    assert form.context["adminform"].form["text"].value() == ours
    add = "/admin/cards/storyoverride/add/"
    change = owner.post(add, {"slug": "boitata", "language": "en", "text": ""}).url
    assert StoryOverride.objects.get().text == ours
    assert owner.get("/owner/cards/boitata/story/").url == change
    assert owner.post(change, {"slug": "boitata", "language": "en", "text": "x" * 10_001}).context
    owner.post(change, {"slug": "boitata", "language": "en", "text": "As grandmother told it."})
    assert "As grandmother told it." in client.get("/cards/boitata/").text
