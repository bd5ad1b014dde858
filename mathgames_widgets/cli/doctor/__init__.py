"""Finds out why a widget does not show."""
