"""From a seed to a maze that is solvable by construction."""
