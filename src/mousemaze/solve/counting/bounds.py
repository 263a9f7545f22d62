"""Lower bounds, for when the exact count is out of reach. Each counts real, different routes."""

from mousemaze.solve.counting.budget import Budget, OverBudget
from mousemaze.solve.counting.graph import Graph
from mousemaze.solve.grid import in_batches
from mousemaze.solve.junctions import Junctions


def forward_paths(block: Graph, budget: Budget) -> int:
    """The paths that only ever move on in breadth-first order, and so can repeat no vertex."""
    ways = {block.source: 1, block.goal: 0}
    queue = [block.source]
    passed = set()
    for here in queue:
        budget.poll()
        passed.add(here)
        ways_here = ways.pop(here)
        for far, weight in block.edges[here].items():
            if far not in passed:
                if far not in ways:
                    queue.append(far)
                ways[far] = ways.get(far, 0) + ways_here * weight
    return ways[block.goal]


def shortest_ways(junctions: Junctions, budget: Budget) -> tuple[int, bool]:
    """How many routes tie for shortest, and whether the budget let that be counted to the end.

    Invariant: `ways` holds the beginnings of shortest routes, by the tile they have reached.
    Each can be finished, so at any moment their number is a lower bound.
    """
    if not junctions.has_route:
        return 0, True
    grid, distance = junctions.grid, junctions.distance
    ways = {grid.start: 1}
    for nearer in reversed(range(distance[grid.start])):
        following: dict[int, int] = {}
        try:
            for batch in in_batches(list(ways), budget.poll):
                for here in batch:
                    for step in grid.steps:
                        there = here + step
                        if distance[there] == nearer and not grid.walls[there]:
                            known = following.get(there)
                            following[there] = known + ways[here] if known else ways[here]
        except OverBudget:
            return sum(ways.values()), False
        ways = following
    return sum(ways.values()), True
