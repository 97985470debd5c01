"""The lookup: a form, read into a query by the screen and the command alike, and its answers."""
