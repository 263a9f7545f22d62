"""`mousemaze check`. Start at command.py. The verdicts themselves come from answers/.

handed_in.py    the files in a folder, and which of them can be answers
one_maze.py     MAZE is a file: a row for each answer
roll.py         whose each file is, and which maze it answers
results.py      a student's result on each maze
whole_class.py  MAZE is a folder: a row for each student
feedback.py     a file for each student
sheets.py       a verdict in words and on the maze, the totals, and a spreadsheet
"""
