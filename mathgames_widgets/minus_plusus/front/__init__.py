"""What the front-of-class tools need of this game."""
