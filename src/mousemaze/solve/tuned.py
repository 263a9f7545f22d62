"""Breadth-first search and backtracking, tuned for large mazes.

textbook.py has their readable twins.
"""

from collections.abc import Collection

from mousemaze.maze import DIRECTIONS, WALL, Maze, Route
from mousemaze.solve.grid import POLL_EVERY, Grid, Poll, in_batches, no_poll

# A search overwrites each floor tile that it reaches with the step that led there.
_BY_FIRST, _BY_SECOND, _BY_THIRD, _BY_FOURTH = range(2, 6)


def shortest_route(maze: Maze, directions: str = DIRECTIONS) -> Route | None:
    """A route with the fewest moves, or None. Among equals, `directions` says which."""
    return find_shortest(maze, no_poll, directions)


def find_shortest(maze: Maze, poll: Poll, directions: str = DIRECTIONS) -> Route | None:
    grid = Grid(maze, directions)
    tiles = flood(grid, bytearray(grid.walls), [grid.start], grid.exits, poll)
    return None if tiles is None else Route(maze.start, letters_along(grid, tiles[::-1], poll))


def flood(
    grid: Grid, marks: bytearray, sources: list[int], goals: Collection[int], poll: Poll
) -> list[int] | None:
    """The tiles from the nearest goal back to a source, over the zeros in `marks`.

    Invariant: `ring` holds the tiles that are equally far from the sources, and every nearer
    tile is marked. So the first ring that holds a goal holds a nearest one.
    """
    first, second, third, fourth = grid.steps
    goal_set = frozenset(goals)
    # With one goal, a ring is searched for it only once that goal is marked. With several, tile 0
    # stands in: it is wall and so always marked, which makes us search every ring.
    only_goal = min(goal_set) if len(goal_set) == 1 else 0
    for source in sources:
        marks[source] = WALL
    ring = sources
    while ring:
        if marks[only_goal] and not goal_set.isdisjoint(ring):
            return _walk_back(grid, marks, next(tile for tile in ring if tile in goal_set), poll)
        next_ring: list[int] = []
        reach = next_ring.append
        for batch in in_batches(ring, poll):
            for here in batch:
                # Unrolled, because this is where all the time goes.
                if not marks[there := here + first]:
                    marks[there] = _BY_FIRST
                    reach(there)
                if not marks[there := here + second]:
                    marks[there] = _BY_SECOND
                    reach(there)
                if not marks[there := here + third]:
                    marks[there] = _BY_THIRD
                    reach(there)
                if not marks[there := here + fourth]:
                    marks[there] = _BY_FOURTH
                    reach(there)
        ring = next_ring
    return None


def _walk_back(grid: Grid, marks: bytearray, here: int, poll: Poll) -> list[int]:
    tiles = [here]
    while marks[here] != WALL:
        here -= grid.steps[marks[here] - _BY_FIRST]
        tiles.append(here)
        if len(tiles) % POLL_EVERY == 0:
            poll()
    return tiles


def letters_along(grid: Grid, tiles: list[int], poll: Poll) -> str:
    """The direction of each move along a list of neighbouring tiles."""
    letters = []
    here = tiles[0]
    for batch in in_batches(tiles[1:], poll):
        for there in batch:
            letters.append(grid.letters[there - here])
            here = there
    return "".join(letters)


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
