"""The searches as the textbook gives them. Start reading here.

A tile is (row, column). Each search yields what it does, step by step, and watch mode shows
exactly these steps. `directions` is the order in which to try right, down, left and up.

Exercises. `mousemaze solve tiny --method dfs,bfs --steps` shows what each change does.

1. Before you run it, write down the stack of `backtrack` after its first five pushes.
2. Find an order of `--directions` for which `backtrack` gives the shortest route in `tiny`. Can
   you draw a maze in which no order does?
3. In `breadth_first`, take tiles from the other end of the queue. Which search have you made?
4. `backtrack` never forgets a tile that it has seen, and `all_routes` does. Why must they differ?
5. Multiply the guess in `a_star` by 3. What does it gain, and what promise does it break?
"""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from mousemaze.maze import Maze
from mousemaze.solve.tiles import (
    Distances,
    Footprints,
    Found,
    Pop,
    Push,
    Step,
    Take,
    TileSet,
    estimator,
    neighbours,
)


def backtrack(maze: Maze, directions: str) -> Iterator[Step]:
    """Go on while there is a new tile, and back up when there is none."""
    stack = [maze.start]  # always the way from the entrance to where we stand
    seen = TileSet(maze, [maze.start])
    while stack and not maze.is_exit(stack[-1]):
        ahead = [tile for tile in neighbours(maze, stack[-1], directions) if tile not in seen]
        if ahead:
            seen.add(ahead[0])
            stack.append(ahead[0])
            yield Push(ahead[0])
        else:
            yield Pop(stack.pop())
    if stack:
        yield Found(stack)


def breadth_first(maze: Maze, directions: str) -> Iterator[Step]:
    """Take the tile that has waited longest. Near tiles come first, so the route is shortest."""
    queue = deque([maze.start])
    came_from = Footprints(maze)
    while queue:
        here = queue.popleft()
        if maze.is_exit(here):
            yield Take(here, [])
            yield Found(came_from.way_to(here))
            return
        new = [tile for tile in neighbours(maze, here, directions) if tile not in came_from]
        for tile in new:
            came_from[tile] = here
            queue.append(tile)
        yield Take(here, new)


def push_all(maze: Maze, directions: str) -> Iterator[Step]:
    """Depth-first too, but it pushes every new neighbour at once, and so tries the last first."""
    stack = [maze.start]
    came_from = Footprints(maze)
    while stack:
        here = stack.pop()
        if maze.is_exit(here):
            yield Take(here, [])
            yield Found(came_from.way_to(here))
            return
        new = [tile for tile in neighbours(maze, here, directions) if tile not in came_from]
        for tile in new:
            came_from[tile] = here
            stack.append(tile)
        yield Take(here, new)


def a_star(maze: Maze, directions: str) -> Iterator[Step]:
    """Take the tile with the fewest moves so far plus a guess at the rest, never too high."""
    guess, arrival = estimator(maze), count()
    heap = [(0, 0, next(arrival), 0, maze.start)]  # Of equals, the one nearer the exit is first.
    came_from, fewest = Footprints(maze), Distances(maze)
    while heap:
        *_, moves, here = heappop(heap)
        if moves > fewest[here]:  # A shorter way to it has been found since it was put in.
            continue
        if maze.is_exit(here):
            yield Take(here, [])
            yield Found(came_from.way_to(here))
            return
        nearer = [tile for tile in neighbours(maze, here, directions) if moves + 1 < fewest[tile]]
        yield Take(here, [tile for tile in nearer if tile not in came_from])
        for tile in nearer:
            came_from[tile], fewest[tile] = here, moves + 1
            heappush(heap, (moves + 1 + guess(tile), guess(tile), next(arrival), moves + 1, tile))


def all_routes(maze: Maze, directions: str) -> Iterator[Step]:
    """Backtracking that goes on after the exit, and frees each tile that it backs out of."""
    stack = [maze.start]
    marked = {maze.start}
    untried = [neighbours(maze, maze.start, directions)]  # for each tile on the stack
    while stack:
        if not untried[-1]:
            untried.pop()
            marked.remove(stack[-1])  # Another route may need this tile.
            yield Pop(stack.pop())
        elif (tile := untried[-1].pop(0)) not in marked:
            marked.add(tile)
            stack.append(tile)
            untried.append([] if maze.is_exit(tile) else neighbours(maze, tile, directions))
            yield Push(tile)
            if maze.is_exit(tile):
                yield Found(stack.copy())
