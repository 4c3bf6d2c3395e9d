"""Where a pure module's phrase meets the reader's language."""

from django.utils.translation import gettext, ngettext

from cards.phrases import Phrase


def say(phrase: Phrase) -> str:
    return phrase.render(gettext, ngettext)
