"""A live class: one more host for the activities, with a device for each pupil."""
