"""What is built from the three games together."""
