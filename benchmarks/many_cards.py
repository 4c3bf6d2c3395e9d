"""Run inside a site's shell: grows its catalogue with renamed copies of the bundled cards."""

from dataclasses import replace

from cards.catalogue import current_catalogue, publish


def multiply(times: int) -> None:
    catalogue = current_catalogue()
    copies = [
        replace(
            card,
            slug=f"{card.slug}-{n}",
            name=f"{card.name} {n}",
            other_spellings=(),
            official_path="",
        )
        for n in range(2, times + 1)
        for card in catalogue.values()
    ]
    publish([*catalogue.values(), *copies], "More cards", catalogue.revision)
