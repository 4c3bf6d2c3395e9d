from cards.models.content import ContentStamp, StoryOverride
from cards.models.own_cards import DeclinedOffer, OwnCards, OwnCardsLink
from cards.models.owner_work import CardPhoto, DraftCard
from cards.models.revisions import CatalogueRevision
from cards.models.tied_codes import TiedCode

__all__ = [
    "CardPhoto",
    "CatalogueRevision",
    "ContentStamp",
    "DeclinedOffer",
    "DraftCard",
    "OwnCards",
    "OwnCardsLink",
    "StoryOverride",
    "TiedCode",
]
