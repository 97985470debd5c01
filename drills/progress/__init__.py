"""The figures of a progress review, from the history and the latest answers."""
