"""The map of skills, and what is known of each pupil on it."""
