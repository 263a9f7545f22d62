"""The stages put together: the exact number of routes, or a proven lower bound."""

import math
from contextlib import suppress
from typing import NamedTuple

from mousemaze.maze import Maze
from mousemaze.solve.counting.bands import paths_in_bands
from mousemaze.solve.counting.blocks import blocks_on_the_way
from mousemaze.solve.counting.bounds import forward_paths, shortest_ways
from mousemaze.solve.counting.budget import DEFAULT_SECONDS, Budget, OverBudget
from mousemaze.solve.counting.frontier import count_paths
from mousemaze.solve.counting.graph import Graph, junction_graph
from mousemaze.solve.counting.order import choose_order
from mousemaze.solve.counting.reduce import reduce_block
from mousemaze.solve.grid import no_poll
from mousemaze.solve.junctions import Junctions
from mousemaze.text.phrases import all_digits

_SECONDS_FOR_TIES = 0.5


class RouteCount(NamedTuple):
    """The number of routes if `exact`; otherwise there are at least this many."""

    routes: int
    exact: bool

    def __repr__(self) -> str:
        return f"RouteCount(routes={all_digits(self.routes)}, exact={self.exact})"


def count_routes(maze: Maze, *, timeout: float | None = DEFAULT_SECONDS) -> RouteCount:
    """How many routes the maze has, or a lower bound if `timeout` seconds are not enough."""
    budget = Budget(math.inf if timeout is None else timeout)
    return count_within(Junctions(maze, no_poll), budget)


def count_within(
    junctions: Junctions, budget: Budget, seconds_for_bounds: float = math.inf
) -> RouteCount:
    if not junctions.has_route:
        return RouteCount(0, True)
    # One factor for each block: first a lower bound, and then, if it can be had, its count.
    factors: list[int] = []
    exact, width = False, junctions.grid.width
    with suppress(OverBudget, MemoryError):
        blocks = blocks_on_the_way(junction_graph(junctions, budget), budget)
        for block in blocks:
            reduce_block(block, budget)
            factors.append(forward_paths(block, budget))
        # A block that has shrunk to one edge is counted already. Of the rest, the small go first.
        open_blocks = [index for index, block in enumerate(blocks) if len(block.edges) > 2]
        too_wide = []
        for index in sorted(open_blocks, key=lambda index: len(blocks[index].edges)):
            budget.poll()
            count, is_exact = _count_block(blocks[index], width, budget)
            factors[index] = max(factors[index], count)
            too_wide += [] if is_exact else [index]
        budget = budget.at_most(seconds_for_bounds)
        for done, index in enumerate(too_wide):
            share = budget.at_most(budget.seconds_left / (len(too_wide) - done))
            factors[index] = max(factors[index], paths_in_bands(blocks[index], width, share))
        exact = not too_wide
    routes = _product(factors)
    if not exact:
        ties, _ = shortest_ways(junctions, Budget(_SECONDS_FOR_TIES, junctions.poll))
        routes = max(routes, ties)
    return RouteCount(routes, exact)


def _count_block(block: Graph, grid_width: int, budget: Budget) -> RouteCount:
    bound = 1
    with suppress(OverBudget, MemoryError):
        order = choose_order(block, grid_width, budget)
        if order.seconds > budget.seconds_left / 4:  # It may not finish, so get a bound first.
            bound = paths_in_bands(block, grid_width, budget.at_most(budget.seconds_left / 25))
        return RouteCount(count_paths(block, order.vertices, budget), True)
    return RouteCount(bound, False)


def _product(factors: list[int]) -> int:
    """In pairs, because multiplying a huge number by one small factor at a time is quadratic."""
    while len(factors) > 1:
        factors = [a * b for a, b in zip(factors[::2], [*factors[1::2], 1], strict=False)]
    return factors[0] if factors else 1
