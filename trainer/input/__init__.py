"""Readers of what players type, paste and save. Bad input raises InputError."""
