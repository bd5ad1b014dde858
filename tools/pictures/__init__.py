"""The manual's pictures, each taken from the real product with made-up pupils."""
