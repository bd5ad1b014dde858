"""One file for each method, whose name is the method's id. Each file has four things.

TITLE            what it is called
EXAMPLE          a sum that it suits, on which a teacher is shown it
fit(step)        how well it suits these numbers: one of the fits in way.py, or 0
work(step, on)   draws on a Chalkboard, and asks for each small step in turn
"""
