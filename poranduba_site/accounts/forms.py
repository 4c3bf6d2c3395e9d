import unicodedata
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import ChangePasswordForm, LoginForm, SignupForm
from django import forms
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.phrases import Phrase, RefusalError
from poranduba_site.accounts import names, recovery
from poranduba_site.accounts.models import RecoveryCode

USERNAME = pgettext_lazy("account", "Username")
USERNAME_HINT = _("Letters and numbers, with no spaces.")
PASSWORD_HINT = _("At least 8 characters. We have no e-mail to reset it with, so keep it safe.")


def _tidy(form: forms.Form, **labels_and_hints: tuple[Any, Any]) -> None:
    """Drops placeholders that repeat the label, and words the fields our way."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
        field.widget.attrs["autocapitalize"] = "none"
    for name, (label, hint) in labels_and_hints.items():
        form.fields[name].label = label or form.fields[name].label
        form.fields[name].help_text = hint


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _tidy(self, login=(USERNAME, ""))

    def clean_login(self) -> str:
        typed: str = super().clean_login()
        user = names.user_named(typed)
        return user.username if user else typed

    def clean(self) -> Any:
        try:
            return super().clean()
        except forms.ValidationError as error:
            if getattr(error, "code", None) != "too_many_login_attempts":
                raise
            reason = Phrase("Too many wrong passwords. Try again in five minutes.")
            raise RefusalError("rate_limited", reason, status=429, retry_after=300) from error


class SignUpForm(SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _tidy(self, username=(USERNAME, USERNAME_HINT), password1=(None, PASSWORD_HINT))

    def clean_username(self) -> str:
        self.cleaned_data["username"] = unicodedata.normalize(
            "NFKC", self.cleaned_data["username"]
        )[: names.MAX_LENGTH]
        name: str = super().clean_username()
        if names.users_named(name).exists():
            raise get_adapter().validation_error("username_taken")
        return name

    def name_was_just_taken(self) -> bool:
        """Checks the name again, and adds the error. Hashing a password leaves time for a race."""
        try:
            self.clean_username()
        except forms.ValidationError as error:
            self.add_error("username", error)
        return "username" in self.errors


class NewPasswordForm(ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _tidy(self, oldpassword=(None, ""), password1=(None, PASSWORD_HINT))


class CurrentPasswordForm(forms.Form):
    password = forms.CharField(
        label=pgettext_lazy("recovery", "Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError(_("That is not your password."))
        return password


class RecoverForm(forms.Form):
    username = forms.CharField(
        label=USERNAME,
        max_length=names.MAX_LENGTH,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    code = forms.CharField(
        label=_("Recovery code"),
        max_length=100,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label=pgettext_lazy("recovery", "New password"),
        help_text=PASSWORD_HINT,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    matching: RecoveryCode | None = None

    def clean(self) -> None:
        if self.errors:
            return
        user = names.user_named(self.cleaned_data["username"])
        self.matching = recovery.code_matching(user, self.cleaned_data["code"])
        if self.matching is None:
            self.refuse_code()
            return
        try:
            validate_password(self.cleaned_data["password"], user)
        except forms.ValidationError as error:
            self.add_error("password", error)

    def refuse_code(self) -> None:
        self.add_error("code", _("That code does not go with that username, or it has been used."))


class EraseForm(forms.Form):
    sure = forms.BooleanField(label=_("I understand that this cannot be undone"))
