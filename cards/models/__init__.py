from cards.models.content import ContentStamp, StoryOverride
from cards.models.revisions import CatalogueRevision

__all__ = ["CatalogueRevision", "ContentStamp", "StoryOverride"]
