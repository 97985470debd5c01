"""Chip counts, as they are typed, pasted and saved."""
