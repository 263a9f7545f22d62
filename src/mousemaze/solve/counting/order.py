"""Stage 4: choose the order in which the last stage takes the vertices.

At any moment the frontier is the vertices not yet taken that have a taken neighbour. Each vertex
on it nearly triples the work, so the order matters more than anything else. Invariant: every
order gives the same count; this stage only changes how soon.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from mousemaze.solve.counting.budget import Budget, OverBudget
from mousemaze.solve.counting.graph import Graph

# Rough costs, which only decide how long to look for a better order and when to give up.
_SECONDS_PER_STATE = 0.7e-6
_SECONDS_PER_BEAM_STEP = 20e-6
_MOST_VERTICES_FOR_BEAM = 20_000
_STEPS_AHEAD = 10  # An order is ranked as if its frontier stayed as it is for this long.
_HOPELESS = 5  # times the time left
# Each beam is wider and slower than the last. Beside it, the most that it and those after it
# can be hoped to shrink the work by.
_BEAMS = ((1, 1e14), (4, 1e6), (16, 1e4), (64, 300), (256, 10), (1024, 3))


class Order(NamedTuple):
    work: float  # states, summed over all the steps
    vertices: list[int]

    @property
    def seconds(self) -> float:
        return self.work * _SECONDS_PER_STATE


@cache
def _states(width: int, touched_twice: int) -> float:
    """About how many states a frontier has. A vertex with two taken neighbours has one more way
    to stand than the rest, since a path may already run through it."""
    width, touched_twice = min(width, 200), min(touched_twice, 200)  # Keeps the float finite.
    return float(1 + 2 * 3.0**width / (width + 1) ** 1.5 * 1.33**touched_twice)


def choose_order(block: Graph, grid_width: int, budget: Budget) -> Order:
    """Raises OverBudget if the best order found is plainly too slow."""
    sweeps = [sorted(block.edges), sorted(block.edges, key=lambda v: (v % grid_width, v))]
    best = min(_measured(block, _ends_last(block, sweep), budget) for sweep in sweeps)
    if len(block.edges) <= _MOST_VERTICES_FOR_BEAM:
        starts = [sweep[end] for sweep in sweeps for end in (0, -1)] + [block.source, block.goal]
        searching = budget.at_most(budget.seconds_left / 2)
        with suppress(OverBudget):
            for beam, hope in _BEAMS:
                beam_seconds = beam * len(block.edges) * _SECONDS_PER_BEAM_STEP
                is_cheap = beam_seconds < budget.seconds_left / 20  # worth a try, hope or none
                has_hope = best.seconds / hope < _HOPELESS * budget.seconds_left
                if best.seconds < 2 * beam_seconds or not (has_hope or is_cheap):
                    break
                best = min(best, _beam_search(block, starts, beam, searching))
    if best.seconds > _HOPELESS * max(0.1, budget.seconds_left):
        raise OverBudget
    return best


def _ends_last(block: Graph, sweep: list[int]) -> list[int]:
    """The goal may be many exits far apart, so it waits until all its neighbours are taken."""
    order = [vertex for vertex in sweep if vertex != block.goal]
    neighbours = block.edges[block.goal]
    order.insert(1 + max(i for i, vertex in enumerate(order) if vertex in neighbours), block.goal)
    return order


def _measured(block: Graph, vertices: list[int], budget: Budget) -> Order:
    taken: set[int] = set()
    frontier: set[int] = set()
    twice: set[int] = set()
    work = 0.0
    for vertex in vertices:
        budget.poll()
        taken.add(vertex)
        frontier.discard(vertex)
        twice.discard(vertex)
        for far in block.edges[vertex]:
            if far not in taken:
                (twice if far in frontier else frontier).add(far)
        work += _states(len(frontier), len(twice))
    return Order(work, vertices)


# An order in the making, as its last vertex and the order before that.
_Chain: TypeAlias = "tuple[int, _Chain] | None"


class _Partial(NamedTuple):
    """Vertices are numbered from 0 here, so that a set of them can be the bits of one number."""

    rank: float
    work: float
    taken: int
    touched: int  # taken, or on the frontier
    twice: int  # on the frontier, with two taken neighbours
    frontier: tuple[int, ...]
    order: _Chain


def _beam_search(block: Graph, starts: list[int], beam: int, budget: Budget) -> Order:
    """Grow orders a vertex at a time, keeping only the `beam` most promising of each length."""
    vertices = list(block.edges)
    number = {vertex: index for index, vertex in enumerate(vertices)}
    neighbours = [[number[far] for far in block.edges[vertex]] for vertex in vertices]
    masks = []
    for near in neighbours:
        budget.poll()
        masks.append(sum(1 << far for far in near))
    kept = [_Partial(0, 0, 0, 1 << number[v], 0, (number[v],), None) for v in starts]
    for _ in vertices:
        grown: dict[int, _Partial] = {}  # the best order for each set of taken vertices
        for partial in kept:
            budget.poll()
            for child in _children(partial, neighbours, masks):
                if child.rank < grown.setdefault(child.taken, child).rank:
                    grown[child.taken] = child
        kept = sorted(grown.values(), key=itemgetter(0))[:beam]
    order, chain = [], kept[0].order
    while chain:
        index, chain = chain
        order.append(vertices[index])
    return Order(kept[0].work, order[::-1])


def _children(
    partial: _Partial, neighbours: list[list[int]], masks: list[int]
) -> Iterator[_Partial]:
    """Take each vertex of the frontier in turn; or just one, if taking it widens nothing."""
    _, work, taken, touched, twice, frontier, order = partial
    untouched = ~touched
    growth = [(masks[vertex] & untouched).bit_count() for vertex in frontier]
    least = min(growth)
    for place in [growth.index(least)] if least <= 1 else range(len(frontier)):
        vertex = frontier[place]
        fresh = [far for far in neighbours[vertex] if not touched >> far & 1]
        new_frontier = (*frontier[:place], *frontier[place + 1 :], *fresh)
        new_taken = taken | 1 << vertex
        new_twice = (twice | masks[vertex] & touched) & ~new_taken
        states = _states(len(new_frontier), new_twice.bit_count())
        yield _Partial(
            work + _STEPS_AHEAD * states,
            work + states,
            new_taken,
            touched | masks[vertex],
            new_twice,
            new_frontier,
            (vertex, order),
        )
