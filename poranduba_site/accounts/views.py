import json
from typing import Any

from allauth.account.utils import perform_login
from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth import logout
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards.phrases import Phrase, RefusalError
from cards.web.downloads import download
from cards.web.limits import Limit
from cards.web.visitors import visitor_of
from poranduba_site.accounts import ownership
from poranduba_site.accounts.forms import EraseForm, SignUpForm
from poranduba_site.accounts.personal_data import delete_everything, export_everything

DATA_DOWNLOADS = Limit("data-download", times=120, seconds=60)


class SignUpView(SignupView):  # type: ignore[misc]
    def form_valid(self, form: SignUpForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            if not form.name_was_just_taken():
                raise
            return self.form_invalid(form)


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "account/account.html")


@require_safe
@never_cache
def my_data(request: HttpRequest) -> HttpResponse:
    DATA_DOWNLOADS.check(request)
    data = json.dumps(export_everything(visitor_of(request)), ensure_ascii=False, indent=1)
    return download(data, "poranduba", "json", "application/json")


@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    form = EraseForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/erase.html", {"form": form})
    delete_everything(visitor_of(request))
    logout(request)
    messages.success(request, _("Everything that we held about you is deleted."))
    response = redirect("account")
    response["Clear-Site-Data"] = '"storage"'
    response.set_cookie("erased", "1", max_age=60, samesite="Lax")  # See js/offline/start.js.
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def become_owner(request: HttpRequest, key: str) -> HttpResponse:
    if not ownership.is_unspent(key):
        reason = Phrase("This link has been used. Run “poranduba owner-link” for a new one.")
        raise RefusalError("spent_link", reason, status=404)
    user: Any = visitor_of(request).user
    form = None if user else SignUpForm(request.POST if request.method == "POST" else None)
    if request.method != "POST" or (form and not form.is_valid()):
        return render(request, "account/become_owner.html", {"form": form})
    try:
        owner = ownership.spend(key, lambda: form.save(request) if form else user)
    except IntegrityError:
        if not (form and form.name_was_just_taken()):
            raise
        return render(request, "account/become_owner.html", {"form": form})
    if form:
        perform_login(request, owner)
    return redirect("/owner/")
