from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "poranduba_site.accounts"

    def ready(self) -> None:
        from poranduba_site.accounts.personal_data import adopt_this_browser

        user_logged_in.connect(adopt_this_browser)
