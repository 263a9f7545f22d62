"""Marking what a student's program printed. Start at judge.py.

task.py     what the teacher asked for
printed/    what the answer says: routes (each a Claim), numbers, or that there is no route
claims.py   the first thing that is wrong with one route
truth.py    what is so in the maze; diagonals.py, if steps may be diagonal
judge.py    the verdict, from all of those
origin.py   which textbook search gives a right route
"""
