"""The one list of places that stories come from: macro-regions, their states, and towns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from cards.stories.texts import DATA_FOLDER, read_texts, text_language


@dataclass(frozen=True, slots=True)
class Region:
    slug: str
    name: Mapping[str, str] = field(compare=False)
    parent: str | None = None

    def name_in(self, language: str | None) -> str:
        return self.name[text_language(language)]

    @property
    def lineage(self) -> tuple["Region", ...]:
        """This region and then each one that holds it: Recife, Pernambuco, the Northeast."""
        return (self, *REGIONS[self.parent].lineage) if self.parent else (self,)


REGIONS: Mapping[str, Region] = MappingProxyType(
    {
        slug: Region(slug, MappingProxyType(entry["name"]), entry.get("parent"))
        for slug, entry in read_texts(DATA_FOLDER / "regions.toml").items()
    }
)


def subregions(slug: str | None) -> tuple[Region, ...]:
    """The regions directly inside `slug`, or the outermost ones for None."""
    return tuple(region for region in REGIONS.values() if region.parent == slug)
