"""The page for played hands, and its dialogs."""
