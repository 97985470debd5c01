"""Exact ICM: equities, bubble factors and real calls, in a field of any size."""
