"""For the front of the class: a real table, a class challenge, and replays. No browser needed."""
