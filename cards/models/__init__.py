from cards.models.content import ContentStamp, StoryOverride
from cards.models.revisions import CatalogueRevision
from cards.models.tied_codes import TiedCode

__all__ = ["CatalogueRevision", "ContentStamp", "StoryOverride", "TiedCode"]
