"""Two players' equilibrium from a flop, turn or river: see docs/maintainers/solvers.md.

`game` says what is played; `betting`, `runouts` and `payoffs` lay it out; `solver` trains it by
`passes`; `solution`, `node` and `comparison` read the result. Only `kernels` loads numba.
"""
