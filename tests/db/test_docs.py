import re

from db.records.log import COLUMNS
from tests.db.support import ROOT, populate, sql

PAGE = (ROOT / "docs" / "database.md").read_text("utf-8")


def test_every_table_and_column_is_described(store):
    tables = sql(populate(store).path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    names = [name for (name,) in tables] + list(COLUMNS)
    assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_the_example_queries_find_something(store):
    queries = re.findall(r"```sql\n(.*?)```", PAGE, re.DOTALL)
    assert queries
    populate(store)
    for query in queries:
        assert sql(store.path, query), query
