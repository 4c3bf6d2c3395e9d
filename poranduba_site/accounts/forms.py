from typing import Any

from allauth.account.forms import ChangePasswordForm, LoginForm, SignupForm
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.phrases import Phrase, RefusalError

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


class EraseForm(forms.Form):
    sure = forms.BooleanField(label=_("I understand that this cannot be undone"))
