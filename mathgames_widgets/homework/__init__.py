"""Homework: setting it, and doing it."""
