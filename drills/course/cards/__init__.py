"""Real cards: from the pressure to the hands that you play."""
