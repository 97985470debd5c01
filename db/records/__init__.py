"""What is stored: answers, settings, ladders, saved spots and tournaments."""
