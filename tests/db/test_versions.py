"""Files from every release keep opening.

For a new version, open the last fixture with the new code, add whatever is new, and save the
file and its export under the new numbers. Released fixtures never change.
"""

import json
import shutil
from pathlib import Path

import pytest
from sqlite_utils import Migrations

from db.backups.copies import Reason, backups_of
from db.backups.restore import restore
from db.check import Checkpoint, check
from db.errors import StoreError
from db.exchange.export import FORMAT_VERSION
from db.file import migrations
from drills.questions.scoring import Premiums
from tests.answers import make_answer
from tests.db.support import LADDER, SAVED, TODAY, contents, exported, import_text, populate, sql

FIXTURES = Path(__file__).parent / "fixtures"
SCHEMAS = range(1, migrations.latest_version() + 1)


def assert_whole(store):
    wrong, future, passed = store.answers()
    assert [a.id for a in (wrong, future, passed)] == ["wrong", "future", "passed"]
    assert passed.verdict.premiums == Premiums(5.0, 5.6, 6.5)
    assert (passed.problem.spot, passed.seconds, passed.clean) == (SAVED.spot, 41.5, True)
    assert (future.problem.skill, future.problem.given) == ("from-the-future", {"pot": 900.0})
    assert (wrong.verdict.gave_up, wrong.hinted, wrong.card.saved_spot) == (True, True, SAVED.id)
    assert [day.answers for day in store.history(TODAY).days] == [1, 1, 1]
    assert store.settings() == {"session_size": 20}
    assert store.ladders() == {LADDER.name: LADDER}
    assert store.saved_spots() == {SAVED.id: SAVED}
    assert store.tournaments() == {"Main": {"left": "49", "average": "12.2m"}}
    rows = [json.loads(line) for line in exported(store).splitlines()]
    assert [row["id"] for row in rows if row["type"] == "undone"] == ["undone"]
    assert [row["key"] for row in rows if row.get("removed")] == ["gone"]
    assert check(store).checkpoint is Checkpoint.AGREES


@pytest.mark.parametrize("version", SCHEMAS)
def test_each_schema_version_has_a_fixture_that_opens_whole(store, version):
    store.path.parent.mkdir()
    shutil.copy(FIXTURES / f"schema-{version}.db", store.path)
    assert sql(store.path, "PRAGMA user_version") == [(version,)]
    assert_whole(store)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_each_export_format_has_a_fixture_that_imports_whole(store, version):
    text = (FIXTURES / f"export-{version}.jsonl").read_text("ascii")
    assert json.loads(text.splitlines()[0])["version"] == version
    import_text(store, text)
    assert_whole(store)
    if version == FORMAT_VERSION:
        assert exported(store) == text


def test_the_schema_has_not_changed_without_a_new_version(store, tmp_path):
    released = shutil.copy(FIXTURES / f"schema-{SCHEMAS[-1]}.db", tmp_path)

    def schema(path):
        statements = sql(path, "SELECT sql FROM sqlite_master WHERE tbl_name NOT GLOB '_*'")
        return sorted("".join(text.split()) for (text,) in statements if text)

    assert schema(populate(store).path) == schema(released)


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
    with pytest.raises(StoreError):
        store.count()
    assert store.path.read_bytes() == before


def test_there_is_no_migration_without_a_backup(store, upgrade):
    before = populate(store).path.read_bytes()
    Path(f"{store.path}.backups").write_text("a file where the folder should be")
    upgrade(lambda db: db.execute("DELETE FROM answers"))
    with pytest.raises(StoreError, match="Could not write"):
        store.count()
    assert store.path.read_bytes() == before
