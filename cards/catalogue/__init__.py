"""The cards as a site stores and shows them."""

from cards.catalogue.own_cards import catalogue_for, pin_of
from cards.catalogue.revisions import (
    MAX_REVISION_NOTE,
    catalogue_at,
    current_catalogue,
    forget_cached,
    load_after_migration,
    load_bundled,
    newest_or_bundled_catalogue,
    publish,
)

__all__ = [
    "MAX_REVISION_NOTE",
    "catalogue_at",
    "catalogue_for",
    "current_catalogue",
    "forget_cached",
    "load_after_migration",
    "load_bundled",
    "newest_or_bundled_catalogue",
    "pin_of",
    "publish",
]
