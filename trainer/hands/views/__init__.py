"""Judged hands as text and as JSON."""
