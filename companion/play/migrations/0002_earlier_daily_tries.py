"""Daily deals played before tries were recorded count for the streak and the calendar too."""

from typing import Any

from django.db import migrations


def record_tries(apps: Any, schema_editor: object) -> None:
    DailyTry, Seat = apps.get_model("play", "DailyTry"), apps.get_model("tables", "Seat")
    seats = Seat.objects.filter(table__kind="play", table__options__mode="solo").exclude(holder="")
    for seat in seats.select_related("table").order_by("table__created_at").iterator():
        state = seat.table.state
        if state.get("daily"):
            result = state["game"]["result"]
            DailyTry.objects.get_or_create(
                holder=seat.holder,
                day=state["daily"],
                defaults={"table": seat.table, "score": result and result["scores"][0]},
            )


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]
    operations = [migrations.RunPython(record_tries, migrations.RunPython.noop)]
