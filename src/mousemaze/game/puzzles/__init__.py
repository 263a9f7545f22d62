"""Puzzles: small mazes with ice, boxes and a puppy, and no clock."""
