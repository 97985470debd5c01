"""Solved games, which mark and explain a decision."""
