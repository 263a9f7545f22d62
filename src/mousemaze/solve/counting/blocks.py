"""Stage 2: split the graph at the vertices that every route must pass.

A block is a largest piece that no one vertex can cut in two. Invariant: every route crosses the
same chain of blocks, entering and leaving each at the same two vertices, so the count is the
product of the blocks' counts. A block off that chain cannot be left again, and is dropped.
"""

from collections import defaultdict

from mousemaze.solve.counting.budget import Budget
from mousemaze.solve.counting.graph import Graph


def blocks_on_the_way(graph: Graph, budget: Budget) -> list[Graph]:
    parent, depth, low = _search_tree(graph, budget)
    # A vertex starts a new block if nothing below it reaches above its parent.
    first_of: dict[int, int] = {}
    members: dict[int, list[int]] = defaultdict(list)
    for vertex, above in parent.items():
        budget.poll()
        first_of[vertex] = vertex if low[vertex] >= depth[above] else first_of[above]
        members[first_of[vertex]].append(vertex)
    blocks = []
    way_out = graph.goal
    while way_out != graph.source:
        first = first_of[way_out]
        way_in = parent[first]
        inside = {way_in, *members[first]}
        edges = {}
        for vertex in (way_in, *members[first]):
            budget.poll()
            edges[vertex] = {far: n for far, n in graph.edges[vertex].items() if far in inside}
        blocks.append(Graph(edges, way_in, way_out))
        way_out = way_in
    return blocks


def _search_tree(
    graph: Graph, budget: Budget
) -> tuple[dict[int, int], dict[int, int], dict[int, int]]:
    """Depth-first search. Returns each vertex's parent, in the order found; its depth; and the
    least depth that one edge from it, or from any vertex below it, reaches."""
    parent: dict[int, int] = {}
    depth, low = {graph.source: 0}, {graph.source: 0}
    stack = [(graph.source, iter(graph.edges[graph.source]))]
    while stack:
        budget.poll()
        here, untried = stack[-1]
        for far in untried:
            if far not in depth:
                parent[far] = here
                depth[far] = low[far] = len(stack)
                stack.append((far, iter(graph.edges[far])))
                break
            low[here] = min(low[here], depth[far])
        else:
            stack.pop()
            if stack:
                low[parent[here]] = min(low[parent[here]], low[here])
    return parent, depth, low
