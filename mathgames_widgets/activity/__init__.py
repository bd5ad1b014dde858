"""What stands behind every board, whatever its host: messages come in, and scenes go out."""
