"""A lower bound for a block that is too wide to count: the paths within a band of it.

The band is the vertices near one shortest path. Invariant: every path of the band is a path of
the block, so the band's exact count is a proven bound. It is widened while time remains.
"""

from contextlib import suppress
from math import prod

from mousemaze.solve.counting.blocks import blocks_on_the_way
from mousemaze.solve.counting.budget import Budget, OverBudget
from mousemaze.solve.counting.frontier import count_paths
from mousemaze.solve.counting.graph import Graph
from mousemaze.solve.counting.order import choose_order
from mousemaze.solve.counting.reduce import reduce_block


def paths_in_bands(block: Graph, grid_width: int, budget: Budget) -> int:
    """The count of the widest band that the budget allows."""
    best = 1
    with suppress(OverBudget, MemoryError):
        remoteness = _hops_from(block, _a_shortest_path(block, budget), budget)
        for reach in range(1, max(remoteness.values())):
            band = {vertex for vertex, hops in remoteness.items() if hops <= reach}
            best = _count(block, band, grid_width, budget)
    return best


def _count(block: Graph, band: set[int], grid_width: int, budget: Budget) -> int:
    edges = {}
    for vertex in band:
        budget.poll()
        edges[vertex] = {far: ways for far, ways in block.edges[vertex].items() if far in band}
    factors = []
    for part in blocks_on_the_way(Graph(edges, block.source, block.goal), budget):
        reduce_block(part, budget)
        factors.append(count_paths(part, choose_order(part, grid_width, budget).vertices, budget))
    return prod(factors)


def _hops_from(block: Graph, sources: list[int], budget: Budget) -> dict[int, int]:
    hops = dict.fromkeys(sources, 0)
    queue = list(sources)
    for here in queue:
        budget.poll()
        for far in block.edges[here]:
            if far not in hops:
                hops[far] = hops[here] + 1
                queue.append(far)
    return hops


def _a_shortest_path(block: Graph, budget: Budget) -> list[int]:
    """Of equal ones, that along the edge of a room: its band has one side, and grows gently."""
    to_goal, path = _hops_from(block, [block.goal], budget), [block.source]
    while path[-1] != block.goal:
        path.append(min(block.edges[path[-1]], key=lambda far: (to_goal[far], far)))
    return path
