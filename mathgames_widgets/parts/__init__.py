"""The small activities that lessons are made of: dice, a line, steps, a builder, an experiment."""
