"""Routes in eight directions, which only `check` knows. A diagonal step may cut a corner."""

from collections.abc import Callable, Iterator

from mousemaze.answers.claims import Unreadable
from mousemaze.maze import Maze, Pos
from mousemaze.text.language import tr

_PATIENCE = 300_000  # steps of a search
_STEPS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


def _around(tile: Pos) -> list[Pos]:
    return [(tile[0] + down, tile[1] + right) for down, right in _STEPS]


def moves_to_an_exit(maze: Maze) -> dict[Pos, int]:
    moves, queue = dict.fromkeys(maze.exits, 0), list(maze.exits)
    for here in queue:
        for near in _around(here):
            if near not in moves and maze.is_open(near):
                moves[near] = moves[here] + 1
                queue.append(near)
    return moves


def _backtrack(maze: Maze, onward: Callable[[list[Pos]], list[Pos]]) -> Iterator[list[Pos]]:
    """`onward` gives the tiles that may follow a path, in the order in which to try them."""
    path, on_path = [maze.start], {maze.start}
    untried = [onward(path)]
    for _ in range(_PATIENCE + 2 * maze.rows * maze.cols):
        if not path:
            return
        if not untried[-1]:
            untried.pop()
            on_path.remove(path.pop())
        elif (tile := untried[-1].pop(0)) in on_path:
            continue
        elif maze.is_exit(tile):
            yield [*path, tile]
        else:
            path.append(tile)
            on_path.add(tile)
            untried.append(onward(path))
    raise Unreadable(tr("this maze has too many routes to check their number"))


def diagonal_routes(maze: Maze, moves: dict[Pos, int], only_shortest: bool) -> Iterator[list[Pos]]:
    """`moves` is what `moves_to_an_exit` gives for this maze."""

    def onward(path: list[Pos]) -> list[Pos]:
        """Nearest to an exit first, or the search could wander for ever before its first route."""
        tiles = sorted(filter(moves.__contains__, _around(path[-1])), key=moves.__getitem__)
        return [tile for tile in tiles if not only_shortest or moves[tile] < moves[path[-1]]]

    return _backtrack(maze, onward)


def diagonal_route_over(maze: Maze, tiles: set[Pos]) -> list[Pos] | None:
    """One that passes exactly these tiles between its ends."""

    def onward(path: list[Pos]) -> list[Pos]:
        if len(path) > len(tiles):
            return list(filter(maze.is_exit, _around(path[-1])))
        return [tile for tile in _around(path[-1]) if tile in tiles and maze.is_open(tile)]

    return next(_backtrack(maze, onward), None)
