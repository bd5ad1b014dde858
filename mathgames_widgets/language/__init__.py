"""Sentences as data, and the language and notation that they are put into last."""
