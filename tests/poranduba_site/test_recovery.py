"""Getting back in: by a name in another case, by a recovery code, and after a sign-in has ended."""

import pytest
from django.contrib.auth.models import User

PASSWORD, NEW_PASSWORD = "mandioca-brava", "mata-adentro"


def sign_up(browser, name="ana"):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return browser.post("/accounts/signup/", form)


def signed_in_as(browser):
    return (browser.get("/accounts/data.json").json()["account"] or {}).get("username")


def sign_in(browser, name="ana", password=PASSWORD):
    browser.post("/accounts/login/", {"login": name, "password": password})
    return signed_in_as(browser)


def shown_code(browser):
    return browser.get("/accounts/").context["recovery_code"]


def recover(browser, code, name="ana", password=NEW_PASSWORD):
    return browser.post(
        "/accounts/recover/", {"username": name, "code": code, "password": password}
    )


@pytest.mark.parametrize("typed", ["érica", "ÉRICA", "e\u0301rica"])
def test_a_name_is_one_name_in_any_case(client, stranger, typed):
    sign_up(client, "Érica")
    assert "already exists" in sign_up(stranger, typed).text
    assert sign_in(stranger, typed) == "Érica"


def test_signs_in_a_name_match_only_themselves(client, stranger):
    sign_up(client, "a.b-c+d")
    assert sign_in(stranger, "axb-c+d") is None
    assert sign_in(stranger, "[^]") is None
    assert sign_in(stranger, "A.B-C+D") == "a.b-c+d"


@pytest.mark.parametrize("pair", [("Érica", "érica"), ("Ana", "ana")])
def test_both_of_an_older_pair_keep_working(client, stranger, pair):
    for name in pair:
        User.objects.create_user(name, password=f"{name} {PASSWORD}")
    assert sign_in(client, pair[1], f"{pair[0]} {PASSWORD}") is None
    for browser, name in zip((client, stranger), pair, strict=True):
        assert sign_in(browser, name, f"{name} {PASSWORD}") == name


def test_the_code_given_at_sign_up_works_once_and_signs_out_other_phones(client, stranger):
    sign_up(client)
    code = shown_code(client)
    client.post("/accounts/recovery-code/", {"saved": ""})
    assert shown_code(client) is None
    assert "too short" in recover(stranger, code, password="abc").text
    recover(stranger, code.upper().replace(" ", "-").replace("O", "0"), name="ANA")
    assert (signed_in_as(stranger), signed_in_as(client)) == ("ana", None)
    assert shown_code(stranger) not in (None, code)
    assert "has been used" in recover(client, code, password=PASSWORD).text
    assert sign_in(client, password=NEW_PASSWORD) == "ana"


def test_a_code_opens_no_other_account(client, stranger):
    sign_up(client)
    User.objects.create_user("bia", password=PASSWORD)
    for name in ("bia", "nobody"):
        assert "does not go with" in recover(stranger, shown_code(client), name).text


def test_a_new_code_takes_the_password_and_cancels_the_old(client, stranger):
    sign_up(client)
    old = shown_code(client)
    assert "not your password" in client.post("/accounts/recovery-code/", {"password": "x"}).text
    assert shown_code(client) == old
    client.post("/accounts/recovery-code/", {"password": PASSWORD})
    assert recover(stranger, old).status_code == 200
    assert recover(stranger, shown_code(client)).status_code == 302


@pytest.mark.parametrize("noticed_first", [False, True])
def test_erasing_after_the_sign_in_has_ended_asks_for_a_new_one(client, stranger, noticed_first):
    sign_up(client)
    sent = {"sure": "on"}
    recover(stranger, shown_code(client))
    if noticed_first:
        client.get("/accounts/")
        client.cookies.pop("sessionid")
        sent["account"] = "ana"
    page = client.post("/accounts/erase/", sent, follow=True)
    assert page.redirect_chain[0][0] == "/accounts/login/?next=/accounts/erase/"
    assert "nothing was deleted" in page.text
    assert User.objects.exists()


def test_only_the_last_owner_is_told_how_to_get_an_owner_again(owner):
    other = User.objects.create_superuser("outra")
    assert "owner-link" not in owner.get("/accounts/erase/").text
    other.delete()
    assert "poranduba owner-link" in owner.get("/accounts/erase/").text
    assert "owner-link" in owner.post("/accounts/erase/", {"sure": "on"}, follow=True).text
