import io

from django.core.management import call_command
from PIL import Image

from cards.models import CardPhoto
from tests.security.stage import PASSWORD, PRIVATE_NAME
from tests.support.photos import saved


def test_a_dump_of_the_database_holds_no_key_code_cookie_or_password(stage):
    kinds = ("_key", "invitation", "watching_code")
    issued = {name: value for name, value in stage.names.items() if name.endswith(kinds)}
    issued |= {f"{role}'s seat": key for role, key in stage.keys["played"].items()}
    issued |= {role: stage.browsers[role].cookies["browser"].value for role in ("holder", "seat")}
    issued["password"] = PASSWORD
    assert len(set(issued.values())) == 18

    dump = io.StringIO()
    call_command("dumpdata", "--all", stdout=dump)
    assert PRIVATE_NAME in dump.getvalue()
    assert [name for name, secret in issued.items() if secret in dump.getvalue()] == []


def test_a_stored_photo_keeps_nothing_of_the_file_but_its_pixels(owner):
    exif = Image.Exif()
    exif[0x010E] = "HIDDEN"
    photo = saved(Image.new("RGB", (20, 30), "red"), exif=exif, comment=b"HIDDEN")
    photo.seek(0, io.SEEK_END)
    photo.write(b"<script>HIDDEN</script>")
    photo.seek(0)
    assert photo.getvalue().count(b"HIDDEN") == 3

    owner.post("/owner/cards/boitata/photo/", {"photo": photo})
    served = owner.get(f"/cards/boitata/photo-{CardPhoto.objects.get().digest}.jpg")
    assert Image.open(io.BytesIO(served.content)).size == (20, 30)
    assert b"HIDDEN" not in served.content
    assert (served["Content-Type"], served["X-Content-Type-Options"]) == ("image/jpeg", "nosniff")


def test_a_hosted_site_answers_only_to_its_own_name(client, settings):
    settings.ALLOWED_HOSTS = ["poranduba.test"]
    assert client.get("/cards/", headers={"Host": "poranduba.test"}).status_code == 200
    assert client.get("/cards/", headers={"Host": "elsewhere.test"}).status_code == 400
