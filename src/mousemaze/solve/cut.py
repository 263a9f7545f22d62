"""Making a maze unsolvable, as a test for a student's program."""

from mousemaze.maze import FLOOR, WALL, Maze
from mousemaze.solve.grid import Grid, no_poll
from mousemaze.solve.shortest import flood


def cut_off(maze: Maze) -> Maze:
    """The maze with no route: walled across at a narrow place, a good way from both ends."""
    grid = Grid(maze)
    marks = bytearray(grid.walls)
    marks[grid.start] = WALL
    rings = [[grid.start]]  # the tiles that are equally far from the entrance
    while grid.exits.isdisjoint(rings[-1]):
        ahead = (here + step for here in rings[-1] for step in grid.steps)
        rings.append(list(dict.fromkeys(tile for tile in ahead if marks[tile] == FLOOR)))
        for tile in rings[-1]:
            marks[tile] = WALL
    # Every route crosses every ring. Only the tiles that the exit's side touches need be walled.
    ring = min(rings[len(rings) // 3 : 2 * len(rings) // 3 + 1], key=len)
    beyond = bytearray(grid.walls)
    for tile in ring:
        beyond[tile] = WALL
    flood(grid, beyond, sorted(grid.exits), (), no_poll)
    for tile in ring:
        near = [tile + step for step in grid.steps]
        if any(beyond[each] > WALL or each in grid.exits for each in near):
            maze = maze.with_wall(grid.position(tile))
    return maze
