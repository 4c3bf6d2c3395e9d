"""The owner's stories. Card values are not edited here: they go through the desk's revisions."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from cards.catalogue import current_catalogue
from cards.models import StoryOverride
from cards.stories import bundled_story


def _bundled_text(slug: str, language: str) -> str:
    story = bundled_story(slug)
    return "\n\n".join(story.paragraphs_in(language)) if story else ""


class StoryForm(forms.ModelForm[StoryOverride]):
    slug = forms.ChoiceField(
        label=capfirst(_("card")),
        choices=lambda: [(card.slug, card.name) for card in current_catalogue().values()],
    )
    text = forms.CharField(
        label=capfirst(_("story")),
        required=False,
        widget=forms.Textarea({"rows": 20, "class": "vLargeTextField"}),
        help_text=_(
            "Plain text, with an empty line between paragraphs. Save it empty to start from our "
            "story; delete it to bring ours back."
        ),
    )

    def clean_text(self) -> str:
        given = self.cleaned_data
        text = given["text"] or _bundled_text(given.get("slug", ""), given.get("language", ""))
        if not text:
            raise forms.ValidationError(_("We have no story for this card: write one."))
        return text


@admin.register(StoryOverride)
class StoryOverrideAdmin(admin.ModelAdmin[StoryOverride]):
    form = StoryForm
    fields = ("slug", "language", "text")
    list_display = ("slug", "language", "updated_at")
    list_filter = ("language",)
    search_fields = ("slug", "text")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        slug, language = request.GET.get("slug", ""), request.GET.get("language", "pt-br")
        return {"slug": slug, "language": language, "text": _bundled_text(slug, language)}

    def response_add(
        self, request: HttpRequest, obj: StoryOverride, post_url_continue: str | None = None
    ) -> HttpResponse:
        if request.POST.get("text", "").strip():
            return super().response_add(request, obj, post_url_continue)
        return redirect("admin:cards_storyoverride_change", obj.pk)

    def view_on_site(self, story: StoryOverride) -> str:
        return reverse("cards:story", args=[story.slug])
