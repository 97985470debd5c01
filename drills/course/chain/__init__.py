"""From the lobby to D, BF and RP."""
