"""The public classes. Each ties an activity to traits; jupyter.py carries it to a browser."""
