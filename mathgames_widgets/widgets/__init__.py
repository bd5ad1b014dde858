"""Thin anywidget classes. The rules are below them, and the drawing is in `web`."""
