"""Decisions on real rivers: calling a bet, and sizing one."""
