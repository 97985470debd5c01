"""What to ask and how it went. Pure: the time and the random generator are arguments."""
