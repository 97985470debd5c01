"""How the pressure changes bets and opening hands."""
