"""The methods and rules of thumb that a player can work out at the table."""
