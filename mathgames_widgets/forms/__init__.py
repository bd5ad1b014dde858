"""The teacher's forms: all that `assign`, `print` and `grade` do, with no command line."""
