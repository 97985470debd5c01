"""Words and numbers in the player's language."""
