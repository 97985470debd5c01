"""Where the formula holds, and where the pressure comes from."""
