"""The ways that a teacher would work one step on the board. Each method is a file in methods/."""
