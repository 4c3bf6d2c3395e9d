import hashlib
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.phrases import RefusalError
from decks.formats.code_table import VERSION_1_SLUGS
from decks.formats.deck_code import decode, encode, read_code
from decks.starter import starter_deck

STARTER = "PD1CPCPCPCPCPCPCPCP4PCPC7HE5NCKE"
WITH_ADDED_CARD = "PD12222S2222222222222222247FPLR8X5LE6QQ4V57H3NQWSA37H62593XYPCJ"


def test_codes_already_shared_keep_their_meaning():
    assert hashlib.sha256(" ".join(VERSION_1_SLUGS).encode()).hexdigest()[:16] == "ccfced6713d0c7e8"
    assert encode(starter_deck()) == STARTER
    assert decode(STARTER) == starter_deck()
    assert decode(WITH_ADDED_CARD) == {"boitata": 3, "purrinha": 200, "mestra-alexina": 1}


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(VERSION_1_SLUGS) | st.text("abc-2", min_size=1, max_size=60),
        st.integers(1, 4) | st.integers(1, 9999),
    )
)
def test_any_deck_comes_back(deck):
    assert decode(encode(deck)) == deck


def test_case_spaces_and_hyphens_do_not_matter():
    assert decode(f" {STARTER[:9].lower()}-{STARTER[9:20]}\n{STARTER[20:]}") == starter_deck()


@pytest.mark.parametrize("code", [STARTER, WITH_ADDED_CARD])
def test_every_single_slip_is_refused(code):
    slips = {""}
    for at in range(len(code)):
        head, tail = code[:at], code[at + 1 :]
        slips |= {head, head + tail, head + tail[:1] + code[at] + tail[1:]}
        for letter in string.ascii_uppercase + string.digits + "é":
            slips |= {head + letter + tail, head + letter + code[at:], code + letter}
    for slip in slips - {code}:
        with pytest.raises(RefusalError):
            decode(slip)


def test_a_card_added_elsewhere_is_named_and_the_rest_opens():
    reading = read_code(WITH_ADDED_CARD, bundled_catalogue())
    assert reading.cards == {"boitata": 3, "purrinha": 200}
    assert [(unread.text, unread.copies) for unread in reading.unread] == [("mestra-alexina", 1)]


def test_a_later_version_is_named_as_such():
    with pytest.raises(RefusalError, match="newer version"):
        decode("PD2" + STARTER[3:])
