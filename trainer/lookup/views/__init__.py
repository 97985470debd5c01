"""A lookup's answers as rows of text, for the screen and the command."""
