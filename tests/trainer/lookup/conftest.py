import pytest


@pytest.fixture
def regular(store):
    """A player who has read the notice on the rules."""
    store.set_setting("seen_rules", True)
    return store
