"""One file for each method, whose name is the method's id. Each file has three things.

TITLE            what it is called
fit(step)        how well it suits these numbers: one of the fits in way.py, or 0
work(step, on)   draws on a Chalkboard, and asks for each small step in turn
"""
