import unicodedata

import pytest

from cards.names import fold, squeeze, stem


@pytest.mark.parametrize("apostrophe", "'`´’‘ʼ")
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_any_apostrophe_and_accent_form_folds_alike(apostrophe, form):
    assert fold(unicodedata.normalize(form, f"Caboclo D{apostrophe}ÁGUA")) == "caboclo dagua"


def test_punctuation_and_invisible_characters_do_not_count():
    assert fold("\u200e Boto-cor-de-rosa! ") == "boto cor de rosa"
    assert squeeze("caboclo d agua") == squeeze("caboclo-dagua")


@pytest.mark.parametrize(
    "pair",
    [
        *("saci sacis", "mestre mestres", "desafio desafios", "visagem visagens", "mae maes"),
        *("saber saberes", "normal normais", "assombracao assombracoes", "capitao capitaes"),
        *("mao maos", "luz luzes", "anel aneis", "barril barris", "mulher mulheres"),
    ],
)
def test_a_word_and_its_plural_share_a_stem(pair):
    singular, plural = pair.split()
    assert stem(singular) == stem(plural) != stem("boto")
