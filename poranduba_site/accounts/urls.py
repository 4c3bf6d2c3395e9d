from allauth.account import views as allauth
from django.urls import path

from poranduba_site.accounts import views

# Only the parts of allauth that work without mail.
urlpatterns = [
    path("", views.account, name="account"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", views.SignUpView.as_view(), name="account_signup"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/", allauth.password_change, name="account_change_password"),
    path("recovery-code/", views.recovery_code, name="recovery_code"),
    path("recover/", views.recover, name="recover_account"),
    path("data.json", views.my_data, name="my_data"),
    path("erase/", views.erase, name="erase_my_data"),
    path("owner/<slug:key>/", views.become_owner, name="become_owner"),
]
