import pytest


@pytest.fixture(autouse=True)
def same_spots_every_run(monkeypatch):
    monkeypatch.setattr("trainer.tui.drill.screen.randbits", lambda bits: 1)
