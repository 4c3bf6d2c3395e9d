"""The one-time link by which whoever runs the site becomes its owner."""

from collections.abc import Callable

from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404
from django.urls import reverse

from cards.web.keys import hash_key
from poranduba_site.accounts.models import OwnerLink


def first_owner_path() -> str | None:
    """While the site has no owner; the same link at each start until it is spent."""
    if User.objects.filter(is_staff=True, is_active=True).exists():
        return None
    link = OwnerLink.objects.first()
    key = link.recall_key() if link else None
    return reverse("become_owner", args=[key]) if key else new_owner_path()


def is_only_owner(user: User | None) -> bool:
    owners = User.objects.filter(is_staff=True, is_active=True)
    return user is not None and user.is_staff and not owners.exclude(pk=user.pk).exists()


def new_owner_path() -> str:
    link = OwnerLink(pk=1)
    key = link.replace_key()
    link.save()
    return reverse("become_owner", args=[key])


def is_unspent(key: str) -> bool:
    return OwnerLink.objects.filter(key_hash=hash_key(key)).exists()


@transaction.atomic
def spend(key: str, get_user: Callable[[], User]) -> User:
    spent, _ = OwnerLink.objects.filter(key_hash=hash_key(key)).delete()
    if not spent:
        raise Http404
    user = get_user()
    user.is_staff = user.is_superuser = True
    user.save(update_fields=["is_staff", "is_superuser"])
    return user
