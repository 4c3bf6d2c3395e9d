"""The card values that a table plays by, where they are not the visitor's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from companion.tables.access import table_or_404
from companion.tables.differences import differences


@require_safe
def table_cards(request: HttpRequest, table_id: str) -> HttpResponse:
    table, _ = table_or_404(request, table_id)
    changes = differences(catalogue_for(request), table.catalogue) if table.spec.uses_cards else []
    response = render(request, "tables/cards.html", {"table": table, "changes": changes})
    response["X-Robots-Tag"] = "noindex"
    return response
