from typing import Any

from django.core.management.commands import migrate
from django.utils.translation import gettext as _

from poranduba_site.operations import data_folder, schema
from poranduba_site.operations.backup import back_up_before_upgrading


class Command(migrate.Command):
    help = "Django's migrate, one host at a time and after a backup."

    def handle(self, *args: Any, **options: Any) -> None:
        data_folder.refuse_emptied_database()
        schema.refuse_other_encodings()
        with schema.lock():
            if not (options["plan"] or options["check_unapplied"] or options["prune"]):
                self.back_up()
            super().handle(*args, **options)

    def back_up(self) -> None:
        if saved := back_up_before_upgrading():
            self.stdout.write(_("Backed up to %(file)s before upgrading.") % {"file": saved})
