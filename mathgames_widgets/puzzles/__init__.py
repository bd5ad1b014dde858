"""Puzzles, and the one run behind Practice, quizzes and homework, which yields attempts."""
