"""Payout ladders, as they are typed, pasted and saved."""
