"""The progress review, a file for each tab."""
