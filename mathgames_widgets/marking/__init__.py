"""Marking homework: from hand-ins to a gradebook, a class report and feedback."""
