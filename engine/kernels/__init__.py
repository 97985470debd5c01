"""The compiled code. Importing any module here loads numba, so callers import on first use.

No kernel calls a kernel in another file: numba's cache would not notice that one changing.
"""
