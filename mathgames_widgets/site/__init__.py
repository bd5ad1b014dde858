"""The site as a host: this runs in a browser's Python. cli/site builds it."""
