"""The admin site as a whole; each app registers its own models."""

import allauth.account.admin  # noqa: F401
import django.contrib.auth.admin  # noqa: F401 (these two register the models removed below)
from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.models import Group

admin.site.site_header = admin.site.site_title = "Poranduba"
# One sign-in page, with one rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.unregister([EmailAddress, Group])
