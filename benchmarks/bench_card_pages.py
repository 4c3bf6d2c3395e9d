"""Requests per second of a story page and the catalogue, as a share of an empty view's."""

from benchmarks.request_rates import compare_with_empty_view, get
from cards.bundled import bundled_catalogue

GOAL = 0.5


def main() -> None:
    pages = {
        "story pages": [get(f"/cards/{slug}/") for slug in bundled_catalogue()],
        "catalogue": [get("/cards/")],
    }
    compare_with_empty_view(lambda server: pages, GOAL)


if __name__ == "__main__":
    main()
