"""Two players' equilibrium from a flop, turn or river: see docs/maintainers/algorithms.md.

`game` describes what is played. `betting` builds its betting tree, `runouts` deals its boards, and
`layout` turns both into arrays. `solver` repeats `passes` over those arrays, and `node` and
`comparison` read the result. The compiled loops are in `kernels`, which loads numba.
"""
