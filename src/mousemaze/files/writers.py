"""A maze as rows of symbols, which every written format and printed grid starts from."""

from collections.abc import Iterable

from mousemaze.maze import Maze, Pos


def symbol_rows(
    maze: Maze, floor_and_wall: str, marks: Iterable[tuple[str, Iterable[Pos]]]
) -> list[str]:
    """The grid with each symbol of `marks` on its tiles; a later one wins."""
    table = bytes.maketrans(b"\0\1", floor_and_wall.encode())
    rows = [bytearray(row.translate(table)) for row in maze.grid]
    for symbol, tiles in marks:
        for row, col in tiles:
            rows[row][col] = ord(symbol)
    return [row.decode() for row in rows]


def marked_rows(maze: Maze, symbols: str) -> list[str]:
    """The grid written with four symbols: floor, wall, entrance and exit."""
    return symbol_rows(maze, symbols[:2], [(symbols[2], [maze.start]), (symbols[3], maze.exits)])
