"""One postflop spot, solved under ICM and for chips: its reading, its view and its screen."""
