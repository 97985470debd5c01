"""The skills: a folder for each unit, and `catalogue` for the order they are taught in."""
