import csv
import io
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from db.exchange.merge import MAX_BYTES
from drills.questions.question import Problem
from tests.answers import fill, make_answer
from tests.db.spoilers import wreck_index
from tests.db.support import (
    DECISION,
    LADDER,
    SAVED,
    TODAY,
    contents,
    exported,
    files_in,
    populate,
    sql,
    store_at,
)
from trainer.cli import cli


@pytest.fixture
def store(tmp_path):
    return populate(store_at(tmp_path / "icmdrill.db"))


def run(store, *arguments, input=None):
    arguments = [*map(str, arguments), "--db", str(store.path)]
    return CliRunner().invoke(cli, arguments, input=input, catch_exceptions=False)


def export_process(store, **streams):
    command = [sys.executable, "-c", "from trainer.cli import main; main()", "export"]
    environment = os.environ | {"ICMDRILL_DB": str(store.path)}
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, **streams)


def test_an_export_piped_to_import_moves_everything(store, tmp_path):
    other = store_at(tmp_path / "other.db")
    printed = run(store, "export").stdout
    types = [json.loads(line)["type"] for line in printed.splitlines()]
    assert types.count("answer") == store.count()
    result = run(other, "import", "-", input=printed)
    assert result.stdout == "Imported 3 new answers, 1 retraction and 5 other changes.\n"
    assert contents(other) == contents(store)


def test_a_bad_line_exits_2_and_imports_nothing(store, tmp_path):
    other, file = store_at(tmp_path / "other.db"), tmp_path / "export.jsonl"
    file.write_text(exported(store).replace('"value": 20', '"value": NaN'))
    result = run(other, "import", file)
    assert (result.exit_code, result.stdout, other.path.exists()) == (2, "", False)
    assert "Line 7: The field value needs a number" in result.stderr


def test_the_help_states_the_size_limit(store):
    assert f"{MAX_BYTES // 10**6:,} MB" in run(store, "import", "--help").stdout


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", '=a,"b"\n€'])
def test_csv_keeps_text_as_text_and_numbers_as_numbers(tmp_path, name):
    store = store_at(tmp_path / "icmdrill.db")
    spot = replace(SAVED.spot, ladder=replace(LADDER, name=name))
    store.append(make_answer(day=TODAY, problem=Problem("chain", spot, "classic"), miss=-1.5))
    text = run(store, "export", "--csv").stdout_bytes.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text, newline=""))
    assert (row["day"], row["ladder"], row["miss"]) == (str(TODAY), f"'{name}", "-1.5")
    assert (row["hero_stack"], row["villain_stack"], row["covered"]) == ("4000", "1500", "0")


def test_export_ends_quietly_when_its_reader_leaves(store):
    fill(store, 300, last_day=TODAY)
    with export_process(store, stdout=subprocess.PIPE) as process:
        assert b'"format"' in process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_an_export_to_a_full_disk_says_so(store):
    with Path("/dev/full").open("wb") as full, export_process(store, stdout=full) as process:
        [message] = process.stderr.read().splitlines()
    assert (process.returncode, b"export is incomplete" in message) == (1, True)


@pytest.mark.parametrize("options", [[], ["--csv"]])
def test_output_writes_what_would_be_printed(store, tmp_path, options):
    (file := tmp_path / "out").write_text("last week's")
    assert run(store, "export", *options, "--output", file).output == ""
    assert file.read_bytes() == run(store, "export", *options).stdout_bytes


def test_output_spares_the_database_and_an_earlier_export(store, tmp_path):
    (file := tmp_path / "out").write_text("last week's")
    sql(store.path, "UPDATE answers SET mode = 'garbled' WHERE hinted")
    before = files_in(tmp_path)
    assert run(store, "export", "--output", store.path).exit_code == 2
    assert run(store, "export", "--csv", "--output", file).exit_code == 1
    assert files_in(tmp_path) == before


def test_csv_keeps_its_columns_and_adds_the_cost(tmp_path):
    (store := store_at(tmp_path / "icmdrill.db")).append(DECISION)
    header, row = run(store, "export", "--csv").stdout_bytes.decode("utf-8-sig").splitlines()
    assert header.startswith(
        "day,at_utc,mode,skill,stage,method,passed,hinted,seconds,accuracy,guess_d,method_d,"
        "exact_d,guess_bf,method_bf,exact_bf,guess_rp,method_rp,exact_rp,miss,slips,ladder,paid,"
        "players_left,average_stack,hero_stack,villain_stack,big_blind,covered,session,id,"
    )
    assert row.endswith(",decision,20,0.75,12.5")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_a_closed_standard_input_gets_a_message(store):
    command = f'"{sys.executable}" -c "from trainer.cli import main; main()" import - <&-'
    environment = os.environ | {"ICMDRILL_DB": str(store.path)}
    result = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
    [message] = result.stderr.splitlines()
    assert (result.returncode, "is closed" in message) == (2, True)


def test_a_name_in_a_message_stays_as_typed(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("names.csv").touch()
    assert "Error: names.csv already exists" in run(store, "backup", "names.csv").stderr


def test_backup_writes_a_new_file_and_never_over_one(store, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    for arguments in ([], [tmp_path / "copy.db"], [folder]):
        made = Path(run(store, "backup", *arguments).stdout.strip())
        assert exported(store_at(made)) == exported(store)
    assert made.parent == folder
    before = files_in(tmp_path)
    for taken in (tmp_path / "copy.db", store.path):
        assert run(store, "backup", taken).exit_code == 2
    assert files_in(tmp_path) == before


def test_from_damage_to_recovery(store, tmp_path):
    text = exported(store)
    run(store, "backup")
    wreck_index(store.path)
    before = files_in(tmp_path)
    for command in (["export"], ["export", "--csv"], ["import", "-"], ["backup"], ["check"]):
        result = run(store, *command, input=text)
        assert (result.exit_code, "icmdrill restore" in result.stderr) == (1, True)
    assert "manual.db  sound, 3 answers" in run(store, "restore", "--list").stdout
    assert files_in(tmp_path) == before
    assert "Restored 3 answers" in run(store, "restore").stdout
    result = run(store, "check")
    assert (result.exit_code, "replaced.db is damaged" in result.stdout) == (0, True)
    assert exported(store) == text


def test_restore_refuses_when_there_is_nothing_to_restore(store, tmp_path):
    (empty := tmp_path / "empty.db").touch()
    before = files_in(tmp_path)
    for arguments, cause in (([], "no sound backup"), ([empty], "empty"), ([store.path], "in use")):
        result = run(store, "restore", *arguments)
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert files_in(tmp_path) == before


def test_check_counts_and_changes_nothing(store):
    store.history(TODAY)
    before = store.path.read_bytes()
    lines = [" ".join(line.split()) for line in run(store, "check").stdout.splitlines()]
    expected = {"Answers 3", "Ladders 1", "Checkpoint agrees with the log", "The file is sound."}
    assert expected <= set(lines)
    assert store.path.read_bytes() == before


@pytest.mark.parametrize(
    ("meddling", "cause"),
    [
        (["UPDATE answers SET seconds = -1"], "seconds"),
        (["UPDATE ladders SET value = '{}'"], "tiers is missing"),
        (["UPDATE retractions SET at = 'noon'"], "The field at "),
        (["DROP TRIGGER answers_delete_drops_checkpoint", "DELETE FROM answers"], "checkpoint"),
    ],
)
def test_check_sees_what_sqlite_cannot(store, meddling, cause):
    store.history(TODAY)
    for statement in meddling:
        sql(store.path, statement)
    result = run(store, "check")
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_with_no_file_yet_nothing_is_created(tmp_path):
    store = store_at(tmp_path / "new" / "icmdrill.db")
    commands = ["export"], ["check"], ["restore", "--list"], ["backup"], ["restore"]
    assert [run(store, *command).exit_code for command in commands] == [0, 0, 0, 1, 1]
    assert not any(tmp_path.iterdir())
