import pytest

from cards.phrases import RefusalError
from cards.text_files import decode_text, sniff_delimiter, table_rows

TEXT = "3 Boitatá\n1 Mula sem Cabeça\n2 Saci Pererê\n1 Águas de Itororó\n"
ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"


@pytest.mark.parametrize("encoding", [*ENCODINGS.split(), "cp1252", "mac-roman", "cp850"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_files_of_two_encodings_joined():
    assert decode_text(TEXT.encode("utf-8-sig") + TEXT.encode("cp1252")) == TEXT * 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "Save it as CSV"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\xff\xd8\xff\xe0", "is a picture"),
        (bytes(range(256)), "not text"),
        ("Boitatá".encode("utf-16")[:-1], "damaged"),
    ],
)
def test_what_is_not_text_is_refused_by_name(data, cause):
    with pytest.raises(RefusalError, match=cause):
        decode_text(data)


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [
        ("Title, long\na;b\nc;2,0\nd;1", ";"),
        ('a,b\n"x;y;z",1\n"p;q;r",2', ","),
        ("a\tb\nc, d\te", "\t"),
        ("sep=|\na,b|c\nd,e|f", "|"),
    ],
)
def test_the_delimiter_is_found(text, delimiter):
    assert sniff_delimiter(text) == delimiter


def test_rows_know_the_line_on_which_they_start():
    assert table_rows('sep=;\na; "b\nc"\nd;e', ";") == [(2, ["a", "b\nc"]), (4, ["d", "e"])]


def test_a_stray_quote_swallows_no_row():
    assert table_rows('a;"b\nc;d', ";") == [(1, ["a", '"b']), (2, ["c", "d"])]
