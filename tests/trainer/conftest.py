import pytest

from db.store import Store
from trainer.cli.common import local_clock


@pytest.fixture
def store(tmp_path, monkeypatch):
    """An empty store, which is also the one that the commands find."""
    path = tmp_path / "player.db"
    monkeypatch.setenv("ICMDRILL_DB", str(path))
    monkeypatch.setenv("ICMDRILL_NOW", "2027-01-04T18:00")
    return Store(path, local_clock())


@pytest.fixture(autouse=True)
def same_spots_every_run(monkeypatch):
    monkeypatch.setattr("trainer.drill.screen.randbits", lambda bits: 1)
