"""A tournament as a player sees it: the ladder, the table, and dealing a spot."""
