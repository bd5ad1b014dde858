"""Whose work it is: one idea of a pupil, for games, Practice, lessons and homework."""
