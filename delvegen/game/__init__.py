"""The terminal game: a person takes the Overseer's place in the simulation."""
