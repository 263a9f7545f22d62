"""Each job as we do it and as a peer does it. Every function here is a `child.Setup`."""

import tracemalloc
from collections.abc import Callable
from itertools import islice
from typing import Any

from mousemaze import Maze, count_routes, generate, iter_routes, load, shortest_route

Work = Callable[[], Any]
Tile = tuple[int, int]


def our_generate(side: int) -> Work:
    """Every maze without loops has the same number of floor tiles, but for our two gates."""
    return lambda: sum(row.count(0) for row in generate(side, side, seed=1, loops=0).grid) - 2


def mazelib_generate(side: int) -> Work:
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    return lambda: int((BacktrackingGenerator(side // 2, side // 2).generate() == 0).sum())


def our_shortest(maze: Maze) -> Work:
    return lambda: len(shortest_route(maze).path) - 1


def _edges(maze: Maze) -> list[tuple[Tile, Tile]]:
    edges = []
    for r, (row, below) in enumerate(zip(maze.grid, [*maze.grid[1:], None], strict=True)):
        for c, wall in enumerate(row):
            if not wall and c + 1 < len(row) and not row[c + 1]:
                edges.append(((r, c), (r, c + 1)))
            if not wall and below and not below[c]:
                edges.append(((r, c), (r + 1, c)))
    return edges


def networkx_shortest(maze: Maze) -> Work:
    from networkx import Graph, shortest_path

    return lambda: len(shortest_path(Graph(_edges(maze)), maze.start, maze.exits[0])) - 1


def scipy_shortest(maze: Maze) -> Work:
    import numpy
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order

    def work() -> int:
        floor = numpy.frombuffer(b"".join(maze.grid), numpy.uint8).reshape(maze.rows, -1) == 0
        index = numpy.arange(floor.size, dtype=numpy.int32).reshape(floor.shape)
        across = index[:, :-1][floor[:, :-1] & floor[:, 1:]]
        down = index[:-1][floor[:-1] & floor[1:]]
        ends = numpy.concatenate([across, down]), numpy.concatenate([across + 1, down + maze.cols])
        graph = csr_array((numpy.ones(len(ends[0])), ends), shape=(floor.size, floor.size))
        _, before = breadth_first_order(graph, index[maze.start], directed=False)
        path = [index[maze.exits[0]]]
        while before[path[-1]] >= 0:
            path.append(before[path[-1]])
        return len(path) - 1

    return work


def our_count(maze: Maze, timeout: float) -> Work:
    def work() -> int | None:
        count = count_routes(maze, timeout=timeout)
        return count.routes if count.exact else None

    return work


def graphillion_count(maze: Maze, order: str) -> Work:
    from graphillion import GraphSet

    def work() -> int:
        edges = _edges(maze)
        if order == "column":
            edges.sort(key=lambda edge: edge[0][::-1])
        if order == "BFS":
            GraphSet.set_universe(edges, traversal="bfs", source=maze.start)
        else:
            GraphSet.set_universe(edges, traversal="as-is")
        return GraphSet.paths(maze.start, maze.exits[0]).len()

    return work


def our_hundred(maze: Maze) -> Work:
    return lambda: [len(route.path) for route in islice(iter_routes(maze), 100)]


def networkx_hundred(maze: Maze) -> Work:
    from networkx import Graph, shortest_simple_paths

    def work() -> list[int]:
        paths = shortest_simple_paths(Graph(_edges(maze)), maze.start, maze.exits[0])
        return [len(path) for path in islice(paths, 100)]

    return work


def our_load_and_solve(path: str) -> Work:
    return lambda: shortest_route(load(path)).moves


def our_load_and_solve_bytes(path: str) -> Work:
    """Answers with the peak of memory allocated, which the interpreter's own does not dilute."""
    solve = our_load_and_solve(path)
    solve()

    def work() -> int:
        tracemalloc.start()
        solve()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    return work
