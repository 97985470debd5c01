"""The form that describes a tournament, which the lookup, hands and postflop pages share."""
