"""Routes in eight directions, which only `check` knows. A diagonal step may cut a corner."""

from collections.abc import Callable, Iterator
from itertools import product

from mousemaze.answers.claims import Unreadable
from mousemaze.maze import Maze, Pos
from mousemaze.text.language import tr

_PATIENCE = 300_000  # steps of a search


def _around(tile: Pos) -> list[Pos]:
    steps = sorted(product((0, 1, -1), repeat=2), key=all)[1:]  # Straight ones come first.
    return [(tile[0] + down, tile[1] + right) for down, right in steps]


def _moves_to_an_exit(maze: Maze) -> dict[Pos, int]:
    moves, queue = dict.fromkeys(maze.exits, 0), list(maze.exits)
    for here in queue:
        for near in _around(here):
            if near not in moves and maze.is_open(near):
                moves[near] = moves[here] + 1
                queue.append(near)
    return moves


def _backtrack(maze: Maze, may_enter: Callable[[list[Pos], Pos], bool]) -> Iterator[list[Pos]]:
    path, on_path, untried = [maze.start], {maze.start}, [_around(maze.start)]
    for _ in range(_PATIENCE + 9 * maze.rows * maze.cols):
        if not path:
            return
        if not untried[-1]:
            untried.pop()
            on_path.remove(path.pop())
        elif (tile := untried[-1].pop(0)) in on_path or not may_enter(path, tile):
            continue
        elif maze.is_exit(tile):
            yield [*path, tile]
        else:
            path.append(tile)
            on_path.add(tile)
            untried.append(_around(tile))
    raise Unreadable(tr("this maze has too many routes to check their number"))


def diagonal_routes(maze: Maze, only_shortest: bool) -> Iterator[list[Pos]]:
    moves = _moves_to_an_exit(maze)

    def may_enter(path: list[Pos], tile: Pos) -> bool:
        return tile in moves and (not only_shortest or moves[tile] < moves[path[-1]])

    return _backtrack(maze, may_enter)


def diagonal_route_over(maze: Maze, tiles: set[Pos]) -> list[Pos] | None:
    """One that passes exactly these tiles between its ends."""

    def may_enter(path: list[Pos], tile: Pos) -> bool:
        is_last = len(path) > len(tiles)
        return maze.is_exit(tile) if is_last else tile in tiles and maze.is_open(tile)

    return next(_backtrack(maze, may_enter), None)
