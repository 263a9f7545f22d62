"""Reading what a student's program printed, and judging it. judge.py puts the parts together."""
