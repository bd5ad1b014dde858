"""The classbook: a class, what was set for it, and all the work that has come back."""
