"""The quick lookup and its dialogs."""
