"""The rules for the head, and the lobby figures that they work from."""
