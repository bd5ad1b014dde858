"""Its part in the review after a game, and in a known pupil's journal."""
