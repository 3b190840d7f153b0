"""Sift events into arcs, and narrate them."""
