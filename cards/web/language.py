"""Where a pure module's phrase meets the reader's language."""

from django.utils.translation import trans_real

from cards.phrases import Phrase


def say(phrase: Phrase) -> str:
    # Finding the active language costs more than translating, so do it once for a nested phrase.
    words = trans_real.catalog()
    return phrase.render(words.gettext, words.ngettext)
