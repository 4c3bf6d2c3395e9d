from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards import labels
from cards.definitions import Catalogue
from cards.names import fold
from cards.phrases import Phrase, RefusalError
from decks.formats.reading import MAX_NAME_LENGTH
from decks.models import ReportReason, Visibility
from decks.models.deck import MAX_AUTHOR_LENGTH, MAX_VERSION
from decks.models.gallery import MAX_REPORT_LENGTH
from decks.services.gallery import LAST_PAGE


def version_in(data: QueryDict, name: str = "version") -> int:
    """A version from a hidden field, where a fault is nothing that the visitor could correct."""
    try:
        version: int = forms.IntegerField(min_value=1, max_value=MAX_VERSION).clean(data.get(name))
    except forms.ValidationError as error:
        reason = Phrase("This form lacks the deck’s version. Reload the page and try again.")
        raise RefusalError("bad_version", reason) from error
    return version


class NewDeckForm(forms.Form):
    name = forms.CharField(
        label=_("Deck name"),
        help_text=_("Optional. You can change it later."),
        max_length=MAX_NAME_LENGTH,
        required=False,
    )


class VisibilityForm(forms.Form):
    visibility = forms.ChoiceField(choices=Visibility.choices)
    # Shown only for publishing, which needs a name.
    name = forms.CharField(
        label=_("Deck name"),
        max_length=MAX_NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"required": True}),
    )
    author = forms.CharField(
        label=_("Sign it as"),
        help_text=_("Optional. A nickname will do."),
        max_length=MAX_AUTHOR_LENGTH,
        required=False,
    )


class ReportForm(forms.Form):
    reason = forms.ChoiceField(
        label=_("What is wrong with it?"), choices=ReportReason.choices, widget=forms.RadioSelect
    )
    comment = forms.CharField(
        label=_("Anything to add?"), max_length=MAX_REPORT_LENGTH, required=False
    )


class GalleryForm(forms.Form):
    q = forms.CharField(
        label=_("Deck, author or card"), max_length=200, required=False, widget=forms.SearchInput
    )
    card = forms.ChoiceField(label=_("With the card"), required=False)
    element = forms.ChoiceField(
        label=_("Main element"),
        choices=[("", pgettext_lazy("element", "Any")), *labels.ELEMENTS.items()],
        required=False,
    )
    order = forms.ChoiceField(
        label=pgettext_lazy("gallery", "Order"),
        choices=[("newest", _("Newest decks")), ("liked", _("Most liked"))],
        required=False,
    )
    page = forms.IntegerField(min_value=1, max_value=LAST_PAGE, required=False)

    def __init__(self, asked: QueryDict, catalogue: Catalogue) -> None:
        super().__init__(asked)
        cards = sorted(catalogue.values(), key=lambda card: fold(card.name))
        self.fields["card"].choices = [  # type: ignore[attr-defined]
            ("", pgettext_lazy("card", "Any")),
            *((card.slug, card.name) for card in cards),
        ]
