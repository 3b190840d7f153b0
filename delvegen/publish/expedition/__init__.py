"""The documents of an expedition."""
