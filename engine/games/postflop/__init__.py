"""Two players' equilibrium from the flop, turn or river, under ICM. See docs/postflop.md.

`game` says what is played; `betting`, `runouts` and `payoffs` lay it out; `solver` trains it by
`passes`; `solution`, `node` and `comparison` read the result. Only `kernels` loads numba.
"""
