"""Judging played hands: reading the files, the views, and the page."""
