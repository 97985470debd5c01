"""What every skill is made of: a question, its steps, the marks and the working."""
