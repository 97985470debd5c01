import io

import pytest

from tests.trainer.input import read_ladder, refused
from trainer.input.files import decode, read_file, read_source
from trainer.input.text import MAX_SIZE

WESTERN = "Félé O’Neil – “Big” Müller;1.500 €;£5\r\n"
JAPANESE = "３〜４位 5,000円\r\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((WESTERN, e) for e in ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
        *((WESTERN, e) for e in ["utf-16-le", "utf-16-be"]),
        ("O’Neil,500\nRenée,£300\n", "cp1252"),
        ("1位 5,000円\n", "cp932"),
        ("林,5000\n", "cp932"),
        (JAPANESE, "utf-16-le"),
    ],
)
def test_encoding_is_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("places", [3, 400])
@pytest.mark.parametrize("header", ["", "Prizes\r\n"])
@pytest.mark.parametrize(
    ("form", "currency", "scale", "legacy"),
    [
        ("€{}", "€", 1, "cp1252"),
        ("{} €", "€", 1, "cp1252"),
        ("£{}", "£", 1, "cp1252"),
        ("¥{}", "¥", 1, "cp1252"),
        ("{}円", "¥", 1, "cp932"),
        ("{}万", "", 10_000, "cp932"),
    ],
)
def test_currency_signs_survive_every_encoding(form, currency, scale, legacy, header, places):
    """Detectors of encodings tend to take a list that is full of signs for garbled text."""
    prizes = range(900, 900 - places, -1)
    text = header + "".join(f"{form.format(prize)}\r\n" for prize in prizes)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", legacy):
        ladder = read_ladder(decode(text.encode(encoding)))
        assert ladder.payouts.tolist() == [scale * prize for prize in prizes]
        assert ladder.currency == currency


def test_file_in_two_encodings():
    assert decode("5€\n".encode() + "6€\n".encode("cp1252")) == "5€\n6€\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04sheet", "save the sheet as CSV"),
        (b"%PDF-1", "PDF"),
        (bytes(range(99)), "not text"),
    ],
)
def test_binary_is_refused(data, cause):
    with refused(cause):
        decode(data)


@pytest.mark.parametrize(
    "typed",
    ["50,30,20", "50/30/20", "", "~nobody-at-all 5", "1," * 999, "1\n2", "a\0b", "Main Event"],
)
def test_typed_text_is_kept(typed):
    assert read_source(typed) == typed


def test_file_by_any_spelling(tmp_path, monkeypatch):
    path = tmp_path / "my prizes.txt"
    path.write_bytes(b"50 30")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    spellings = [str(path), f'"{path}"', f"'{path}' ", f"& '{path}'", "~/my prizes.txt"]
    for spelling in [*spellings, r"~/my\ prizes.txt", path.as_uri()]:
        assert read_source(spelling) == "50 30"


@pytest.mark.parametrize("typed", ["gone.csv", "./gone", "~/gone/x", r"C:\gone", "hands/gone"])
def test_missing_file(typed):
    with refused("no file"):
        read_source(typed)


def test_folder(tmp_path):
    with refused("is a folder"):
        read_source(str(tmp_path))


def test_file_past_the_limit(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_SIZE + 1)
    with refused("limit is 50 MB"):
        read_file(tmp_path / "huge")


def test_standard_input_ignores_the_locale(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("5€".encode("utf-16")), "ascii"))
    assert read_source("-") == "5€"


def test_closed_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with refused("closed"):
        read_source("-")


def test_a_zero_byte_between_hands_is_dropped():
    assert decode(b"the first hand\n\0the second hand\n") == "the first hand\nthe second hand\n"
