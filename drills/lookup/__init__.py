"""A lookup: the question about a real table, and its exact answer."""
