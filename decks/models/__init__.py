from decks.models.collection import Collection
from decks.models.deck import Deck, Keeper, Visibility
from decks.models.gallery import GalleryEntry, Like, Report, ReportReason
from decks.models.history import Change, HistoryEntry

__all__ = [
    "Change",
    "Collection",
    "Deck",
    "GalleryEntry",
    "HistoryEntry",
    "Keeper",
    "Like",
    "Report",
    "ReportReason",
    "Visibility",
]
