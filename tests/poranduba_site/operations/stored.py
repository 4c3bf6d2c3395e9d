"""Everything stored, read through today's models rather than the backup's own code."""

from django.apps import apps


def everything():
    return {
        model._meta.label: {
            row[model._meta.pk.attname]: row for row in model._base_manager.values()
        }
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label != "operations"
    }
