import unicodedata

import pytest

from cards.names import fold, squeeze


@pytest.mark.parametrize("apostrophe", "'`´’‘ʼ")
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_any_apostrophe_and_accent_form_folds_alike(apostrophe, form):
    assert fold(unicodedata.normalize(form, f"Caboclo D{apostrophe}ÁGUA")) == "caboclo dagua"


def test_punctuation_and_invisible_characters_do_not_count():
    assert fold("\u200e Boto-cor-de-rosa! ") == "boto cor de rosa"
    assert squeeze("caboclo d agua") == squeeze("caboclo-dagua")
