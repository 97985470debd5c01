"""What a stack is worth, and BF by way of that."""
