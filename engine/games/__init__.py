"""RiverSolution games, which mark and explain a decision."""
