"""What an answer says, in whatever form it was printed. Start at answer.py.

    coordinates   lists.py finds them in the text, and numbering.py takes them as tiles
    directions    directions.py
    a grid        grids.py finds the maze in the text, and marks.py the route on it
    numbers       stated.py

words.py has the English and Chinese words that these look for.
"""
