"""Every answer to a position, exactly, with its explanation."""
