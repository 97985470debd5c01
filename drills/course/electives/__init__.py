"""The theory skills, which a player can switch on."""
