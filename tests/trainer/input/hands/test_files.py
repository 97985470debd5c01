"""Files, folders and archives, as a stream."""

import io
import random
import re
import zipfile
from collections import Counter

import pytest

from drills.tournament.played_hand import PlayedHand
from tests.trainer.input import sample
from tests.trainer.input.hands import SAMPLES, history
from tests.trainer.input.hands.made_up import made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.input.hands import files, reader
from trainer.input.hands.files import scan_paths
from trainer.input.hands.reader import (
    DamagedFile,
    IgnoredHand,
    IgnoreReason,
    OtherText,
    Progress,
    SkippedHand,
)
from trainer.language.words import say

HANDS = list(made_up_hands(40, seed=7))
IDS = [hand.id for hand in HANDS]
XML = (SAMPLES / "ipoker.xml").read_text("utf-8")


def text(hands=HANDS, form="PokerStars"):
    return "".join(map(WRITERS[form], hands))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


class Found:
    def __init__(self, *paths):
        self.all = list(scan_paths(paths))
        self.ids = [hand.id for hand in self.of(PlayedHand)]
        self.damage = {
            re.split(r"[/\\]", d.source)[-1]: say(d.reason) for d in self.of(DamagedFile)
        }

    def of(self, kind):
        return [item for item in self.all if isinstance(item, kind)]


@pytest.fixture
def found(tmp_path):
    def scan_folder(contents):
        for name, content in contents.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Found(tmp_path)

    return scan_folder


def test_a_folder_with_a_bit_of_everything(found):
    inner = zipped({"c.txt": text(HANDS[20:30])})
    result = found(
        {
            "a.txt": text(HANDS[:10]),
            "b/export.zip": zipped(
                {"x/b.txt": text(HANDS[10:20]), "in.zip": inner, "__MACOSX/b": "\1" * 99}
            ),
            "c.png": random.Random(0).randbytes(5000),
            "d.txt": text(HANDS[25:]) + sample("summary.txt"),
            "e.txt": history("stars-portuguese"),
            "empty.txt": "",
            "ladder.csv": "50,30,20",
            ".hidden": "\1" * 99,
        }
    )
    assert result.ids == IDS
    assert [hand.id for hand in result.of(IgnoredHand)] == IDS[25:30]
    assert list(result.damage) == ["c.png", "e.txt", "empty.txt"]
    assert "in English" in result.damage["e.txt"]
    assert [other.text.split() for other in result.of(OtherText)] == [
        sample("summary.txt").split(),
        ["50,30,20"],
    ]
    assert not result.of(SkippedHand)


@pytest.mark.parametrize("form", ["PokerStars", "CoinPoker", "WPN", "Winamax", "iPoker XML"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_where_a_chunk_ends_makes_no_difference(found, monkeypatch, form, encoding):
    monkeypatch.setattr(files, "CHUNK", 333)
    result = found({"a.txt": text(form=form).replace("\n", "\r\n").encode(encoding, "ignore")})
    assert [hand.table.seats for hand in result.of(PlayedHand)] == [h.table.seats for h in HANDS]


def test_a_line_number_survives_the_chunks(found, monkeypatch):
    monkeypatch.setattr(files, "CHUNK", 101)
    lines = history("three-all-ins").replace("calls 200000", "calls 1").split("\n")
    (skipped,) = found({"a.txt": "\r\n".join(lines).encode("utf-16")}).of(SkippedHand)
    assert f"line {lines.index('Mira: calls 1') + 1}:" in say(skipped.reason)


@pytest.mark.parametrize("name", ["a.txt", "a.zip"])
def test_the_first_hand_comes_long_before_the_last_byte(tmp_path, monkeypatch, name):
    monkeypatch.setattr(files, "CHUNK", 4096)
    data = text(made_up_hands(400)).encode()
    (tmp_path / name).write_bytes(zipped({"a": data}) if "zip" in name else data)
    size, results = (tmp_path / name).stat().st_size, Found(tmp_path).all
    steps = [item for item in results if isinstance(item, Progress)]
    assert (steps[0], steps[-1]) == (Progress(0, size), Progress(size, size))
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    assert isinstance(results[1], PlayedHand)
    assert steps[1].done < size / 2


def test_a_scan_can_be_abandoned(tmp_path, monkeypatch):
    (tmp_path / "a.zip").write_bytes(zipped({"a": text()}))
    opened, real = [], type(tmp_path).open
    monkeypatch.setattr(type(tmp_path), "open", lambda *a: opened.append(real(*a)) or opened[-1])
    results = scan_paths([tmp_path])
    next(item for item in results if isinstance(item, PlayedHand))
    assert [file.closed for file in opened] == [False]
    results.close()
    assert opened[0].closed


@pytest.mark.parametrize("form", WRITERS)
def test_other_games_are_counted(found, form):
    omaha = re.sub("(?i)hold'?em|NLH", "Omaha", text(HANDS[:2], form))
    result = found({"a.txt": omaha + text(HANDS[2:4], form) + omaha})
    assert result.ids == IDS[2:4]
    assert Counter(hand.reason for hand in result.of(IgnoredHand)) == {
        IgnoreReason.OTHER_GAME: 2,
        IgnoreReason.REPEAT: 2,
    }


def test_a_whole_copy_wins_over_one_that_stops_early(found):
    whole = history("three-all-ins")
    result = found({"a.txt": whole[: whole.index("*** TURN *** [Qd")], "b.txt": whole})
    assert [hand.complete for hand in result.of(PlayedHand)] == [True] * 3
    assert len(result.of(IgnoredHand)) == 3


def test_a_hand_that_stops_early_is_marked_or_skipped(found):
    whole = history("three-all-ins")
    result = found({"a.txt": history("site-unibet"), "b.txt": whole[: whole.index("Hero: calls")]})
    assert [(hand.id, hand.complete) for hand in result.of(PlayedHand)] == [("9000034", False)]
    assert [hand.id for hand in result.of(SkippedHand)] == ["254100000101"]


def test_two_hands_under_one_id_both_count(found):
    assert found({"a.txt": re.sub(r"Hand #\d+", "Hand #1", text(HANDS[:2]))}).ids == ["1", "1"]


def test_zero_bytes_left_by_a_crash(found):
    assert found({"a.txt": text(HANDS[:20]) + "\0" * 9000 + text(HANDS[20:])}).ids == IDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("hands", [0, 20])
def test_endless_zero_bytes_are_not_read_to_their_end(found, monkeypatch, encoding, hands):
    monkeypatch.setattr(files, "CHUNK", 1000)
    monkeypatch.setattr(files, "MAX_ZEROS", 5000)
    start = text(HANDS[:hands]).encode(encoding) if hands else b""
    result = found({"a.txt": start + bytes(10**6), "b.txt": text(HANDS[20:])})
    assert "zero bytes" in result.damage["a.txt"]
    assert result.ids == IDS[:hands] + IDS[20:]
    assert len(result.of(Progress)) < 200


def test_a_short_file_of_zero_bytes_is_named(found):
    assert "zero bytes" in found({"a.txt": bytes(50)}).damage["a.txt"]


def test_a_missing_path_is_named(tmp_path):
    assert "no such file" in Found(tmp_path / "gone.txt").damage["gone.txt"]


def test_a_folder_that_links_to_itself(found, tmp_path):
    try:
        (tmp_path / "loop").symlink_to(tmp_path)
    except OSError:
        pytest.skip("this system makes no links")
    result = found({"a.txt": text()})
    assert (result.ids, result.of(IgnoredHand)) == (IDS, [])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a": text()})[:-40], "damaged"),
        (lambda: zipped({"a": b"\n" * 11_000_000}), "500 times its size"),
        (lambda: zipped({"b.zip": zipped({"bad": zipped({"a": text()})})}), "nested past"),
        (lambda: zipped({"bad": text()}, zipfile.ZIP_BZIP2), "unusual way"),
        (
            lambda: XML.replace("<session", '<!DOCTYPE a [<!ENTITY b "c">]><session'),
            "document type",
        ),
        (lambda: XML.replace("<place>", "<a>" * 99 + "</a>" * 99 + "<place>"), "nested past"),
    ],
)
def test_a_file_past_a_limit_is_refused_and_costs_no_other(found, make, cause):
    result = found({"bad": make(), "good.txt": text(HANDS[:2])})
    assert result.ids == IDS[:2]
    assert cause in result.damage["bad"]


def test_too_many_members_are_refused_before_the_index_is_loaded(found, monkeypatch):
    data = zipped(dict.fromkeys("abcd", ""))
    monkeypatch.setattr(files, "MAX_MEMBERS", 3)
    monkeypatch.setattr(files, "ZipFile", None)
    assert "limit of 3 files" in found({"a.zip": data}).damage["a.zip"]


def test_endless_text_is_refused(found, monkeypatch):
    monkeypatch.setattr(reader, "MAX_SECTION", 5000)
    assert "No hand begins" in found({"a.txt": "x\n" * 9000}).damage["a.txt"]


def test_a_damaged_game_of_xml_costs_no_other(found):
    games = [WRITERS["iPoker XML"](hand) for hand in HANDS[:4]]
    games[1] = games[1].replace("</players>", "")
    result = found({"a.xml": "".join(games)[:-60]})
    assert (result.ids, [hand.id for hand in result.of(SkippedHand)]) == (["1", "3"], ["2", "4"])


def test_no_damage_to_an_archive_raises(tmp_path):
    rng = random.Random(3)
    whole = zipped({"a.txt": text(HANDS[:1]), "b.zip": zipped({"c": text(HANDS[1:2])})})
    named = 0
    for _ in range(150):
        data = bytearray(whole)
        data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        (tmp_path / "a.zip").write_bytes(data)
        result = Found(tmp_path)
        assert result.ids == IDS[:2] or result.damage or result.of(OtherText)
        named += bool(result.damage)
    assert named > 100
