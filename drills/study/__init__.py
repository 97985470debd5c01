"""The log of answers, and what to ask next because of it."""
