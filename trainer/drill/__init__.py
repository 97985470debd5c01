"""The Drill page: a question, the reveal of its answer, and the session's summary."""
