from django.db import migrations, models

import cards.web.json_codec


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_seat_decks")]

    # The column is as it was. Left to itself, SQLite would copy every table.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="table",
                    name="state",
                    field=models.JSONField(
                        decoder=cards.web.json_codec.FieldDecoder,
                        encoder=cards.web.json_codec.FieldEncoder,
                    ),
                )
            ]
        )
    ]
