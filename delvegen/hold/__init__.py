"""The simulation of a hold, a season at a time."""
