"""The lookup's screen and its dialogs."""
