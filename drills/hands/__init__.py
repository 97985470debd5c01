"""Judging the all-ins in hands that were really played."""
