import json
from typing import Any

from allauth.account.utils import perform_login
from allauth.account.views import SignupView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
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
from poranduba_site.accounts import ownership, recovery
from poranduba_site.accounts.forms import CurrentPasswordForm, EraseForm, RecoverForm, SignUpForm
from poranduba_site.accounts.personal_data import delete_everything, export_everything

DATA_DOWNLOADS = Limit("data-download", times=120, seconds=60)
RECOVERIES = Limit("recovery", times=120, seconds=600)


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
    user = visitor_of(request).user
    context = {"recovery_code": user and recovery.code_to_save(user)}
    return render(request, "account/account.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def recovery_code(request: HttpRequest) -> HttpResponse:
    """A new code takes the password, so that a borrowed phone gives nobody the account."""
    user: Any = visitor_of(request).user
    if "saved" in request.POST:
        recovery.mark_as_saved(user)
        return redirect("account")
    form = CurrentPasswordForm(user, request.POST if request.method == "POST" else None)
    if form.is_bound:
        RECOVERIES.check(request)
    if not form.is_valid():
        return render(request, "account/recovery_code.html", {"form": form})
    recovery.give_new_code(user)
    return redirect("account")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    form = RecoverForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        RECOVERIES.check(request)
    if form.is_valid() and form.matching:
        if recovery.spend_code(form.matching, form.cleaned_data["password"]):
            perform_login(request, form.matching.user)
            messages.success(request, _("Your password is changed, and that code is used up."))
            return redirect("account")
        form.refuse_code()
    return render(request, "account/recover.html", {"form": form})


@require_safe
@never_cache
def my_data(request: HttpRequest) -> HttpResponse:
    DATA_DOWNLOADS.check(request)
    data = json.dumps(export_everything(visitor_of(request)), ensure_ascii=False, indent=1)
    return download(data, "poranduba", "json", "application/json")


@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    form = EraseForm(request.POST if request.method == "POST" else None)
    visitor = visitor_of(request)
    if _sign_in_has_ended(request):
        messages.warning(
            request,
            _("You are no longer signed in, so nothing was deleted. Sign in, then try again."),
        )
        return redirect_to_login(request.path)
    is_only_owner = ownership.is_only_owner(visitor.user)
    if not form.is_valid():
        return render(request, "account/erase.html", {"form": form, "is_only_owner": is_only_owner})
    delete_everything(visitor)
    logout(request)
    if visitor.user:
        messages.success(request, _("Everything that we held about you is deleted."))
    else:
        messages.success(request, _("Everything that we held for this browser is deleted."))
    if is_only_owner:
        messages.warning(
            request,
            _("The site has no owner now. Run “poranduba owner-link” on the server for a new one."),
        )
    response = redirect("account")
    response["Clear-Site-Data"] = '"storage"'
    response.set_cookie("erased", "1", max_age=60, samesite="Lax")  # See js/offline/start.js.
    return response


def _sign_in_has_ended(request: HttpRequest) -> bool:
    """As when the password was changed on another phone after this page was opened."""
    user = visitor_of(request).user
    if user is None and settings.SESSION_COOKIE_NAME in request.COOKIES:
        return request.method == "POST"
    return "account" in request.POST and request.POST["account"] != (user and user.username)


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
        recovery.give_new_code(owner)
        perform_login(request, owner)
    return redirect("/owner/")
