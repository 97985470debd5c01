import pytest

from tests.db.support import Clock, store_at


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    return store_at(tmp_path / "data" / "icmdrill.db", clock)
