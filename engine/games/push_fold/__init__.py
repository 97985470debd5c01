"""The push/fold solver, where each seat folds or goes all in: see docs/maintainers/solvers.md."""
