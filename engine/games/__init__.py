"""Solvers for push/fold and postflop play, and two simplified river games."""
