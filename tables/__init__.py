"""What can happen: the built-in tables."""
