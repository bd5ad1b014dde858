"""Practice: puzzles at the level that suits one child."""
