"""What a person touches: the commands, the screens and the forms of input."""
