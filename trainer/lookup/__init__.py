"""From what a player typed for a lookup, on the screen or as options, to a query."""
