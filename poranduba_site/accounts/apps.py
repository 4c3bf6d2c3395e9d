from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "poranduba_site.accounts"

    def ready(self) -> None:
        from allauth.account.signals import user_signed_up

        from poranduba_site.accounts.personal_data import adopt_this_browser
        from poranduba_site.accounts.recovery import give_new_code

        user_logged_in.connect(adopt_this_browser)
        user_signed_up.connect(give_new_code)
