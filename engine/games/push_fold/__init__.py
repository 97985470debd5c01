"""Each seat in turn folds or goes all in. docs/maintainers/solvers.md has the method."""
