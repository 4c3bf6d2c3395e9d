"""Everything stored about one visitor: adopted by an account, downloaded or erased."""

from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest

from cards.catalogue.personal_data import delete_own_cards, export_own_cards
from cards.web.visitors import Held, Visitor, account_holder, visitor_of
from companion.play.daily import delete_tries, export_tries
from companion.tables.personal_data import delete_tables, export_tables
from decks.services.personal_data import delete_decks, export_decks
from poranduba_site.accounts.models import MovingLink, RecoveryCode


@transaction.atomic
def adopt_this_browser(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Moves rather than copies, so that signing out of a shared phone leaves nothing on it."""
    browser = visitor_of(request).browser
    if browser is None:
        return
    # Phones that sign in together take turns, so that each sees what the other has brought.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    hand_over(browser, account_holder(user.pk))


def hand_over(browser: str, holder: str) -> None:
    for model in apps.get_models():
        if issubclass(model, Held):
            for row in model._default_manager.filter(holder=browser):
                row.hand_to(holder)


def export_everything(visitor: Visitor) -> dict[str, Any]:
    user = visitor.user
    account = user and {
        "username": user.username,
        "joined_at": user.date_joined.isoformat(),
        "has_recovery_code": RecoveryCode.objects.filter(user=user).exists(),
    }
    return {
        "account": account,
        **export_own_cards(visitor),
        **export_decks(visitor),
        "tables": export_tables(visitor),
        "daily_deals": export_tries(visitor),
    }


@transaction.atomic
def delete_everything(visitor: Visitor) -> None:
    delete_own_cards(visitor)
    delete_decks(visitor)
    delete_tables(visitor)
    delete_tries(visitor)
    MovingLink.held_by(visitor).delete()
    if visitor.user:
        visitor.user.delete()
