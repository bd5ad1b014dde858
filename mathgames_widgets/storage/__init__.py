"""Keeping things: one versioned document, over a store, whose copies merge."""
