"""Single steps of the chain, drilled alone when a player stumbles on one."""
