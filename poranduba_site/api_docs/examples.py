"""What the reference fills in for a reader who tries a call."""

from typing import Any

BY_PARAMETER = {
    "deck_id": "fogo-no-mato",
    "of": "element:fire",
    "other_id": "fogo-no-mato",
    "slug": "boitata",
}
BY_OPERATION: dict[str, dict[str, Any]] = {
    "my_cards_update": {"icons": ["pause"], "strength": 7},
    "collection_update": {"boxes": 1, "singles": {"boitata": 2}, "version": 0},
    "decks_change": {"cards": {"boitata": 3}, "version": 1},
    "decks_create": {"name": "Fogo", "cards": {"boitata": 2, "saci-perere": 1}},
    "decks_needs_create": {"collection": {"boxes": 1}},
    "decks_read_create": {"text": "2 Boitatá\nSaci Pererê x1"},
    "decks_repair_create": {"pinned": ["boitata"]},
    "decks_trial_create": {"against": "starter"},
    "decks_validate": {"cards": {"boitata": 4}},
    "scan_create": {"text": "https://example.org/c/boitata"},
    "tables_create": {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]},
    "tables_events_create": {"event_id": "first", "type": "score", "player": 0, "suns": 4},
}
