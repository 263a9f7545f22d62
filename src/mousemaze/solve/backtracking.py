"""Backtracking, tuned for large mazes. `textbook.backtrack` is its readable twin."""

from mousemaze.maze import DIRECTIONS, Maze, Route
from mousemaze.solve.grid import Grid, no_poll
from mousemaze.solve.shortest import letters_along


def backtracking_route(maze: Maze, directions: str = DIRECTIONS) -> Route | None:
    """The first route that backtracking finds, trying `directions` in order, or None."""
    grid = Grid(maze, directions)
    blocked = bytearray(grid.walls)
    blocked[grid.start] = True
    stack = [grid.start]
    while stack and stack[-1] not in grid.exits:
        for step in grid.steps:
            if not blocked[there := stack[-1] + step]:
                blocked[there] = True
                stack.append(there)
                break
        else:
            stack.pop()
    return Route(maze.start, letters_along(grid, stack, no_poll)) if stack else None
