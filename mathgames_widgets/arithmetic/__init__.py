"""Exact expressions: reading them, working them step by step, and drawing them."""
