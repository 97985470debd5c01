"""Files from every release keep opening.

For a new version, open the last fixture with the new code, add whatever is new, and save the
file and its export under the new numbers. Released fixtures never change.
"""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest
from sqlite_utils import Migrations

from db.backups import Reason, backups_of
from db.check import Checkpoint, check
from db.errors import StoreError, UnusableFileError
from db.exchange.export import FORMAT_VERSION
from db.file import migrations
from db.restore import restore
from drills.questions.scoring import Premiums
from tests.answers import make_answer
from tests.db.spoilers import SPOILERS
from tests.db.support import (
    AT_THE_TABLE,
    DECISION,
    FIXTURES,
    LADDER,
    MISTAKE,
    NOTES,
    PLAYED_TABLE,
    SAVED,
    TODAY,
    contents,
    exported,
    files_in,
    import_text,
    populate,
    refused,
    sql,
    store_at,
)

SCHEMAS = range(1, migrations.latest_version() + 1)


def assert_whole(store, version):
    *newer, wrong, future, passed = store.answers()
    assert newer == {1: [], 2: [DECISION], 3: [AT_THE_TABLE, DECISION]}[version]
    assert [a.id for a in (wrong, future, passed)] == ["wrong", "future", "passed"]
    assert passed.verdict.premiums == Premiums(5.0, 5.6, 6.5)
    assert (passed.problem.spot, passed.seconds, passed.passed_unaided) == (SAVED.spot, 41.5, True)
    assert (future.problem.skill, future.problem.given) == ("from-the-future", {"pot": 900.0})
    assert (wrong.verdict.gave_up, wrong.hinted, wrong.card.saved_spot) == (True, True, SAVED.id)
    assert [day.answers for day in store.history(TODAY).days] == [1, 1, 1]
    assert store.settings() == {"session_size": 20}
    assert store.ladders() == {LADDER.name: LADDER}
    assert store.saved_spots() == {SAVED.id: SAVED} | ({MISTAKE.id: MISTAKE} if newer else {})
    assert store.tournaments() == {"Main": {"left": "49", "average": "12.2m"}}
    assert store.played_tournaments() == ({"PokerStars 1": NOTES} if newer else {})
    assert store.played_tables() == ([PLAYED_TABLE] if version > 2 else [])
    rows = [json.loads(line) for line in exported(store).splitlines()]
    assert [row["id"] for row in rows if row["type"] == "undone"] == ["undone"]
    assert [row["key"] for row in rows if row.get("removed")] == ["gone"]
    assert check(store).checkpoint is Checkpoint.AGREES


@pytest.mark.parametrize("version", SCHEMAS)
def test_each_schema_version_has_a_fixture_that_opens_whole(store, version):
    store.path.parent.mkdir()
    shutil.copy(FIXTURES / f"schema-{version}.db", store.path)
    assert sql(store.path, "PRAGMA user_version") == [(version,)]
    assert_whole(store, version)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_each_export_format_has_a_fixture_that_imports_whole(store, version):
    text = (FIXTURES / f"export-{version}.jsonl").read_text("ascii")
    assert json.loads(text.splitlines()[0])["version"] == version
    import_text(store, text)
    assert_whole(store, version)
    if version == FORMAT_VERSION:
        assert exported(store) == text


@pytest.fixture
def first_version(tmp_path):
    return store_at(Path(shutil.copy(FIXTURES / "schema-1.db", tmp_path)))


def test_migrating_keeps_every_value_in_every_table_and_view(first_version):
    path = first_version.path
    names = sql(path, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    queries = [
        f"SELECT {', '.join(column[1] for column in sql(path, f'PRAGMA table_info({name})'))} "
        f"FROM {name} ORDER BY 1"
        for (name,) in names
        if name not in ("checkpoint", "_sqlite_migrations")
    ]
    before = [sql(path, query) for query in queries]
    first_version.check_usable()
    assert sql(path, "PRAGMA user_version") == [(SCHEMAS[-1],)]
    assert [sql(path, query) for query in queries] == before
    assert all(before)


def test_an_export_keeps_every_key_and_value_of_format_1(store, first_version):
    text = (FIXTURES / "export-1.jsonl").read_text("ascii")
    import_text(store, text)
    assert exported(store) == exported(first_version)
    for old, new in zip(text.splitlines()[1:], exported(store).splitlines()[1:], strict=True):
        assert json.loads(old).items() <= json.loads(new).items()
    assert import_text(first_version, text) == (0, 0, 0, 0)


def test_an_old_answer_keeps_its_par_and_opens_though_its_skill_has_changed(store, first_version):
    # Neither skill has ever asked for these steps.
    sql(first_version.path, "UPDATE answers SET skill = 'full' WHERE id = 'passed'")
    sql(first_version.path, "UPDATE answers SET skill = 'rp' WHERE id = 'wrong'")
    text = (FIXTURES / "export-1.jsonl").read_text("ascii")
    import_text(store, text.replace('"chain"', '"full"', 1).replace('"chain"', '"rp"', 1))
    for each in (first_version, store):
        assert check(each).answers == 3
        assert [answer.par_seconds for answer in each.answers()] == [8, 45, 120]


def test_checking_or_exporting_an_old_file_leaves_it_as_it_was(first_version, tmp_path):
    before = files_in(tmp_path)
    assert (check(first_version).version, bool(exported(first_version))) == (1, True)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("spoil", ["truncated", "index", "inside a value", "table dropped"])
def test_a_damaged_old_file_is_not_migrated(first_version, tmp_path, spoil):
    SPOILERS[spoil](first_version.path)
    before = files_in(tmp_path)
    with pytest.raises(UnusableFileError):
        first_version.check_usable()
    assert files_in(tmp_path) == before


DEFINITIONS = "SELECT sql FROM sqlite_master WHERE tbl_name NOT GLOB '_*'"


def schema(definitions):
    return sorted("".join(text.split()) for (text,) in definitions if text)


def test_the_schema_has_not_changed_without_a_new_version(store, tmp_path):
    released = shutil.copy(FIXTURES / f"schema-{SCHEMAS[-1]}.db", tmp_path)
    assert schema(sql(populate(store).path, DEFINITIONS)) == schema(sql(released, DEFINITIONS))


@pytest.mark.parametrize("version", SCHEMAS)
def test_the_migrations_up_to_a_version_give_the_schema_that_was_released(version, tmp_path):
    released = shutil.copy(FIXTURES / f"schema-{version}.db", tmp_path)
    with migrations.blank(version) as db:
        assert schema(db.execute(DEFINITIONS)) == schema(sql(released, DEFINITIONS))


@pytest.fixture
def upgrade(monkeypatch):
    """Call it with a migration, to become the next release."""

    def release(migration):
        later = Migrations(migrations.MIGRATIONS.name)
        for released in migrations.MIGRATIONS._migrations:
            later(name=released.name)(released.fn)
        later(name="trial")(migration)
        monkeypatch.setattr(migrations, "MIGRATIONS", later)

    return release


def test_a_migration_is_backed_up_first_and_that_backup_restores(store, upgrade):
    before = contents(populate(store))
    upgrade(lambda db: db.table("answers").add_column("note", str))
    assert contents(store) == before
    store.append(make_answer(day=TODAY))
    [backup] = backups_of(store.path)
    assert backup.reason is Reason.MIGRATION
    assert sql(backup.path, "PRAGMA user_version") == [(SCHEMAS[-1],)]
    assert sql(store.path, "PRAGMA user_version") == [(SCHEMAS[-1] + 1,)]
    restore(store, backup.path)
    assert contents(store) == before


def test_a_migration_that_fails_changes_nothing(store, upgrade):
    def fail_halfway(db):
        db.execute("DELETE FROM answers")
        db.execute("SELECT no_such_column")

    before = populate(store).path.read_bytes()
    upgrade(fail_halfway)
    with pytest.raises(sqlite3.OperationalError):
        store.count()
    assert store.path.read_bytes() == before


def test_there_is_no_migration_without_a_backup(store, upgrade):
    before = populate(store).path.read_bytes()
    Path(f"{store.path}.backups").write_text("a file where the folder should be")
    upgrade(lambda db: db.execute("DELETE FROM answers"))
    with refused(StoreError, "Could not save to"):
        store.append(make_answer(day=TODAY))
    assert store.path.read_bytes() == before
