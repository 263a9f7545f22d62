"""Changing how many routes a carved maze has: opening loops, or cutting every route."""

import math

from mousemaze.generation.carve import Chance
from mousemaze.maze import FLOOR, WALL, Maze
from mousemaze.solve.grid import Grid, no_poll
from mousemaze.solve.tuned import flood

# A random opening often makes a loop that no route can use. With fewer openings than this they
# might all be so, and the first few are therefore chosen among those that do add a route.
_FEW_OPENINGS = 400
_SURE_DETOURS = 3


def open_dead_ends(tiles: bytearray, cols: int, percent: float, chance: Chance) -> None:
    """Break through the wall at the end of `percent` of the dead ends, rounded up."""
    dead_ends = [
        tile
        for tile in range(cols, len(tiles) - cols)
        if not tiles[tile] and _is_dead_end(tiles, cols, tile)
    ]
    wanted = math.ceil(len(dead_ends) * percent / 100)
    dead_ends.sort(key=lambda _: chance())
    if wanted < _FEW_OPENINGS:
        _open_detours(tiles, cols, dead_ends, min(wanted, _SURE_DETOURS))
        wanted -= sum(not _is_dead_end(tiles, cols, tile) for tile in dead_ends)
    for tile in dead_ends:
        if wanted <= 0:
            break
        if _is_dead_end(tiles, cols, tile) and (steps := _thin_walls(tiles, cols, tile)):
            step = steps[int(chance() * len(steps))]
            # It may open two at once.
            wanted -= 2 if _is_dead_end(tiles, cols, tile + 2 * step) else 1
            tiles[tile + step] = FLOOR


def _is_dead_end(tiles: bytearray, cols: int, tile: int) -> bool:
    return tiles[tile + 1] + tiles[tile + cols] + tiles[tile - 1] + tiles[tile - cols] == 3


def _thin_walls(tiles: bytearray, cols: int, tile: int) -> list[int]:
    """The steps from `tile` into a wall that has floor just behind it."""
    return [
        step
        for step in (1, cols, -1, -cols)
        if tiles[tile + step] == WALL
        and 0 <= tile + 2 * step < len(tiles)
        and tiles[tile + 2 * step] == FLOOR
    ]


def _open_detours(tiles: bytearray, cols: int, dead_ends: list[int], wanted: int) -> None:
    """Open dead ends into branches that leave the main route elsewhere: each adds a route."""
    fork = _forks(tiles, cols)
    for tile in dead_ends:
        if wanted and tile in fork and _is_dead_end(tiles, cols, tile):
            for step in _thin_walls(tiles, cols, tile):
                if fork.get(tile + 2 * step, fork[tile]) != fork[tile]:
                    tiles[tile + step] = FLOOR
                    wanted -= 1
                    break


def _forks(tiles: bytearray, cols: int) -> dict[int, int]:
    """For each tile in reach, where the way to it leaves the main route."""
    first, last = cols + 1, len(tiles) - cols - 2
    parent = {first: first}
    queue = [first]
    for here in queue:
        for there in (here + 1, here + cols, here - 1, here - cols):
            if tiles[there] == FLOOR and there not in parent:
                parent[there] = here
                queue.append(there)
    fork = {first: first}
    while last != first:
        fork[last] = last
        last = parent[last]
    for tile in queue:
        if tile not in fork:
            fork[tile] = fork[parent[tile]]
    return fork


def cut_off(maze: Maze) -> Maze:
    """A solvable maze made unsolvable: walled across at a narrow place, far from both ends."""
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
