"""Stage 3: fold edges in series and in parallel into single weighted edges.

Invariant: an edge's weight is the number of ways through the piece of maze that it replaces. A
path crosses such a piece once or not at all, so ways in series multiply and ways in parallel add.
"""

from mousemaze.solve.counting.budget import Budget
from mousemaze.solve.counting.graph import Graph


def reduce_block(block: Graph, budget: Budget) -> None:
    edges = block.edges
    waiting = list(edges)
    while waiting:
        budget.poll()
        vertex = waiting.pop()
        if len(edges.get(vertex, ())) != 2 or vertex in (block.source, block.goal):
            continue
        (left, left_ways), (right, right_ways) = edges.pop(vertex).items()
        del edges[left][vertex], edges[right][vertex]
        edges[left][right] = edges[right][left] = edges[left].get(right, 0) + left_ways * right_ways
        waiting += (left, right)
