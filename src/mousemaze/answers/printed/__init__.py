"""What an answer says, in whatever form it was printed. Start at answer.py.

    the text      tidy.py makes plain lines of it, and furniture.py knows menus, legends and rulers
    coordinates   lists.py finds them, numbering.py takes them as tiles, and beside.py checks
                  the directions and numbers that stand with each
    directions    directions.py
    a grid        grids.py finds the maze in the text, and marks.py the route on it
    numbers       stated.py
    the rest      leftovers.py
    no answer     echo.py knows a mere copy of the maze

words.py has the English and Chinese words that these look for.
"""
