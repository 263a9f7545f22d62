"""A maze as text in the formats that other programs read."""

from mousemaze.maze import Maze


def marked_rows(maze: Maze, symbols: str) -> list[str]:
    """The grid written with four symbols: floor, wall, entrance and exit."""
    floor, wall, start, goal = symbols.encode()
    table = bytes.maketrans(b"\0\1", bytes([floor, wall]))
    rows = [bytearray(row.translate(table)) for row in maze.grid]
    rows[maze.start[0]][maze.start[1]] = start
    for row, col in maze.exits:
        rows[row][col] = goal
    return [row.decode() for row in rows]
