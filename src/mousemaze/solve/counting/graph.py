"""Stage 1: the junctions as a weighted graph with one goal.

Invariant, kept by every later stage: the number of routes is the sum, over the simple paths from
source to goal, of the product of their edges' weights.
"""

from typing import NamedTuple

from mousemaze.solve.counting.budget import Budget, OverBudget
from mousemaze.solve.junctions import Junctions

# Each vertex's neighbours, with the number of ways to each. A vertex is a tile's index.
Edges = dict[int, dict[int, int]]

# What all the stages together hold for one junction, with room to spare.
_BYTES_PER_JUNCTION = 2000


class Graph(NamedTuple):
    edges: Edges
    source: int
    goal: int


def junction_graph(junctions: Junctions, budget: Budget) -> Graph:
    """A route ends at the first exit that it reaches, so all exits can be one vertex."""
    if junctions.count() * _BYTES_PER_JUNCTION > budget.bytes:
        raise OverBudget
    source, exits = junctions.grid.start, junctions.grid.exits
    goal = max(exits)
    edges: Edges = {source: {}, goal: {}}
    unexplored = [source]
    while unexplored:
        budget.poll()
        here = unexplored.pop()
        ways = edges[here]
        for far, _ in junctions.corridors(here):
            if far in exits:
                edges[goal][here] = ways[goal] = ways.get(goal, 0) + 1
                continue
            ways[far] = ways.get(far, 0) + 1
            if far not in edges:
                edges[far] = {}
                unexplored.append(far)
    return Graph(edges, source, goal)
