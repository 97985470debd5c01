"""The compiled code. Importing a kernel loads numba, so callers import them on first use.

No kernel calls a kernel in another file: numba's cache would not notice that one changing.
"""
