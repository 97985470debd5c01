"""The Textual app's shell, and the widgets and views that several pages share."""
