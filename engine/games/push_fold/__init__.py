"""The push/fold solver. docs/maintainers/algorithms.md gives its rules and its method."""
