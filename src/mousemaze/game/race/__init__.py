"""The assignment's game, against the clock: the levels, and any plain maze."""
