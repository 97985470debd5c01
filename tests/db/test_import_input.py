"""Exports as people save them, and files that are no good."""

import codecs
import io
import json
import re
from contextlib import suppress

import pytest

from db.checkpoint import summarise
from db.exchange import merge
from db.exchange.merge import read_export
from drills.errors import InputError
from drills.study.history import History
from tests.db.support import FIXTURES, refused

TEXT = (FIXTURES / "export-2.jsonl").read_text("ascii")
LINES = TEXT.splitlines()
UNESCAPED = "\n".join(json.dumps(json.loads(line), ensure_ascii=False) for line in LINES)


class Pipe(io.BytesIO):
    def seekable(self):
        return False


def read(data, stream=io.BytesIO):
    return read_export(stream(data if isinstance(data, bytes) else data.encode()))


def edited(line_number, path, value):
    """The export with one value changed, given as JSON text."""
    row = holder = json.loads(LINES[line_number - 1])
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = "<here>"
    line = json.dumps(row).replace('"<here>"', value)
    return "\n".join([*LINES[: line_number - 1], line, *LINES[line_number:]])


SAVED_AS = {
    "BOM": codecs.BOM_UTF8 + TEXT.encode(),
    "PowerShell": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-be"),
    "CR": TEXT.replace("\n", "\r"),
    "blank lines": "\n" + TEXT.replace("\n", " \n\t\n"),
    "no last newline": TEXT.rstrip(),
    "DOS end mark": TEXT + "\x1a",
    "through jq": UNESCAPED.replace(".0,", ","),
    "through a data frame": re.sub(r"(?<=[ \[])(\d+)(?=[,\]}])", r"\1.0", TEXT),
    "keys sorted": "\n".join(json.dumps(json.loads(line), sort_keys=True) for line in LINES),
}


@pytest.mark.parametrize("stream", [io.BytesIO, Pipe])
@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_however_it_was_saved_it_reads_the_same(data, stream):
    assert read(data, stream) == read(TEXT)


def test_exports_of_two_formats_can_be_joined():
    older = (FIXTURES / "export-1.jsonl").read_text("ascii")
    assert read(older + TEXT + older).answers == [
        row for text in (older, TEXT, older) for row in read(text).answers
    ]


def test_exports_can_be_joined_end_to_end():
    assert read(2 * (codecs.BOM_UTF8 + TEXT.encode())).answers == 2 * read(TEXT).answers


@pytest.mark.parametrize(
    ("line", "path", "value", "cause"),
    [
        (1, ["version"], "999", "newer icmdrill"),
        (2, ["type"], '"anwser"', "anwser"),
        (2, ["session"], '"\\ud800"', "session holds characters that are not text"),
        (2, ["skill"], '"\\u001b[2J"', "printable text"),
        (2, ["seconds"], "NaN", "seconds needs a number"),
        (2, ["seconds"], "-1", "seconds"),
        (2, ["guess_rp"], "1e999", "guess_rp"),
        (2, ["guess_rp"], "null", "guess_rp"),
        (2, ["revision"], str(2**63), "revision"),
        (2, ["revision"], "9" * 5_000, "revision needs a number"),
        (2, ["passed"], '"false"', "passed .*bool"),
        (2, ["accuracy"], "101", "accuracy .*<= 100"),
        (2, ["at"], '"2027-03-08T12:00"', "at needs a time with its zone"),
        (2, ["day"], '"9999-12-31"', "a year from"),
        (2, ["at"], '"2027-03-08T12:00:00"', "at needs a time with its zone"),
        (2, ["day"], '"8/3/2027"', "day needs a date"),
        (2, ["mode"], '"nap"', "mode"),
        (2, ["par_seconds"], "0", "par_seconds"),
        (2, ["marks", 0, "guess"], "[]", r"marks\[0\].guess"),
        (2, ["ladder"], "{}", "ladder.name is missing"),
        (5, ["cost_money"], "null", "all be given"),
        (5, ["table", "button"], "3", "a seat that it doesn't have"),
        (5, ["table", "board"], '"AhXx"', "table.board"),
        (5, ["table", "actions", 0, "move"], '"limp"', "limp"),
        (5, ["stacks"], "[4000, 1500]", "more seats than"),
        (2, ["players_left"], "1", "players_left"),
        (2, ["stacks"], "[100]", "stacks"),
        (2, ["stacks"], "[0, 100]", "above zero"),
        (2, ["stacks"], "[9000, 9000]", "These stacks hold"),
        (2, ["ladder", "tiers"], "[[1, 1, 5], [2, 2, 9]]", "more than the place above"),
        (2, ["ladder", "tiers"], "[[1, 1e12, 5]]", "tiers"),
        (8, ["value"], "[" * 50 + "]" * 50, "nested too deeply"),
        (8, ["value"], "[" * 200_000, "nested too deeply"),
        (9, ["value", "cash_share"], "2", "cash_share .*<= 1"),
        (13, ["value", "left"], "49", "Expected `str`"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_value_is_named_with_its_line(line, path, value, cause):
    with refused(InputError, f"^Line {line}: .*{cause}"):
        read(edited(line, path, value))


def paths_in(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], dict | list):
            yield from paths_in(value[key], (*path, key))


@pytest.mark.parametrize("value", ["null", "true", "-1", "1e300", '"x"', "[]", "{}"])
def test_any_value_anywhere_is_refused_or_harmless(value):
    accepted = []
    for line in (1, 2, 5, 7, 9, 12):
        for path in paths_in(json.loads(LINES[line - 1])):
            with suppress(InputError):
                accepted += read(edited(line, path, value)).answers
    assert (
        summarise(History(), sorted(accepted, key=lambda row: row["day"])).answers
        == len(accepted)
        > 0
    )


def test_an_export_cut_short_is_refused():
    ends = [position for position, sign in enumerate(TEXT) if sign == "\n"]
    for end in ends[:-1]:
        with refused(InputError, "cut short"):
            read(TEXT[:end])
        with refused(InputError, "cut short"):
            read(TEXT[: end + 1] + TEXT)
        with refused(InputError, "not a whole JSON row"):
            read(TEXT[: end + 9])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\r\n", "is empty"),
        (b"day,skill\n2027-03-10,chain", "^Line 1: An export begins with"),
        ("\n".join(LINES[1:]), "^Line 1: An export begins with"),
        (UNESCAPED.encode("cp1252", "replace"), "^Line 2: .* save the file as UTF-8"),
        (b"SQLite format 3\0", "icmdrill restore"),
        (b"\x1f\x8b\x08", "unpack"),
    ],
    ids=["empty", "CSV", "no header", "Windows-1252", "database", "gzip"],
)
def test_another_kind_of_file_is_explained(data, cause):
    with refused(InputError, cause):
        read(data)


@pytest.mark.parametrize("stream", [io.BytesIO, Pipe])
@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_LINE"])
def test_there_are_limits_to_size(monkeypatch, limit, stream):
    monkeypatch.setattr(merge, limit, 500)
    with refused(InputError, "the limit is"):
        read(TEXT, stream)


@pytest.mark.parametrize("at", ["2027-03-08T12:00+01:00", "20270308T1100Z", "2027-03-08 11:00Z"])
def test_any_iso_time_with_a_zone_is_read(at):
    assert read(edited(2, ["at"], f'"{at}"')).answers[0]["at"] == "2027-03-08T11:00:00.000000+00:00"
