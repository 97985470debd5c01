"""The compiled code. Importing a kernel loads numba, so callers import them on first use."""
