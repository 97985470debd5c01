"""From the pressure to a call or a fold."""
