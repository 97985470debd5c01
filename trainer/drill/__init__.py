"""The drill: a question, its reveal, and the summary."""
