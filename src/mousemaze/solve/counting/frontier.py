"""Stage 5: count the paths of one block by dynamic programming over the frontier.

Vertices are taken in order, and taking one decides all its remaining edges. The edges chosen so
far form pieces of path. What can still become of them depends only on how each frontier vertex
stands, which is the state. Invariant: `states[state]` is the weighted number of ways to choose
the edges so far that leave the frontier in that state.

Each frontier vertex has a slot of a few bits in the state, which holds one of:

    FREE       no chosen edge touches it
    FULL       it is inside a piece, and can take no more edges
    ANCHORED   it ends the piece that comes from the source, or the one from the goal
    a name     it ends a loose piece, whose other end is in the slot of that name

The route is complete when the two anchored ends meet and no loose piece is left over.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, product
from typing import NamedTuple

from mousemaze.solve.counting.budget import Budget, OverBudget
from mousemaze.solve.counting.graph import Graph

FREE, FULL, ANCHORED, _FIRST_NAME = range(4)

# What to add to the state, and the number of ways to do so.
Move = tuple[int, int]

_BATCH = 256
_BYTES_PER_STATE = 400  # in the old table and the new, while the new one is being enlarged


class Step(NamedTuple):
    slot: int  # of the vertex being taken
    edges: list[tuple[int, int]]  # the slot and weight of each neighbour not yet taken


class Slots:
    """Where each slot lies in the state's bits. A slot's name is also its index here."""

    def __init__(self, last_name: int) -> None:
        bits = last_name.bit_length()
        self._ones = (1 << bits) - 1
        # Adding `unit[slot]` adds one to that slot. An anchor has no slot to write to.
        self.unit = [0] * _FIRST_NAME + [1 << bits * n for n in range(last_name + 1 - _FIRST_NAME)]
        self.joined = self.unit[-1] << bits  # added when the anchored ends meet
        self.open_ends = sum(self.unit) * (self._ones - FULL)

    def mask(self, slot: int) -> int:
        return self._ones * self.unit[slot]

    def read(self, state: int, slot: int) -> int:
        return state // self.unit[slot] & self._ones


def count_paths(block: Graph, order: list[int], budget: Budget) -> int:
    steps = list(_steps(block, order, budget))
    slots = Slots(max(step.slot for step in steps))
    source, goal = slots.unit[_FIRST_NAME : _FIRST_NAME + 2]
    states = {ANCHORED * source + ANCHORED * goal: 1}
    total = 0
    # Two steps to a pass, because going through the table costs more than the steps do.
    for first in range(0, len(steps), 2):
        moves = [_Moves(step, slots) for step in steps[first : first + 2]]
        states = _advance(states, moves, budget)
        if any(each.can_join for each in moves):
            for state in [state for state in states if state >= slots.joined]:
                ways = states.pop(state)
                total += 0 if state & slots.open_ends else ways
    return total


def _steps(block: Graph, order: list[int], budget: Budget) -> Iterator[Step]:
    """Give each vertex a slot when it is first touched, and reuse the slot once it is taken."""
    slot_of = {block.source: _FIRST_NAME, block.goal: _FIRST_NAME + 1}
    spare: list[int] = []
    taken = set()
    for vertex in order:
        budget.poll()
        later = {far: ways for far, ways in block.edges[vertex].items() if far not in taken}
        for touched in (vertex, *later):
            if touched not in slot_of:
                slot_of[touched] = spare.pop() if spare else _FIRST_NAME + len(slot_of)
        yield Step(slot_of[vertex], [(slot_of[far], ways) for far, ways in later.items()])
        spare.append(slot_of.pop(vertex))
        taken.add(vertex)


class _Link(NamedTuple):
    """One side of a new join: the piece that ends at `slot`, or the bare vertex there."""

    slot: int
    far: int  # the piece's other end
    change: int  # to the state; it leaves the far end's slot empty, ready to be tied
    ways: int


class _Moves(dict[int, list[Move]]):
    """The moves of one step. They depend only on the slots of the vertex and its neighbours, so
    they are worked out once for each way that those stand, and shared by thousands of states."""

    def __init__(self, step: Step, slots: Slots) -> None:
        self._step, self._slots = step, slots
        self.mask = slots.mask(step.slot) + sum(slots.mask(slot) for slot, _ in step.edges)
        self.can_join = False

    def __missing__(self, local: int) -> list[Move]:
        read, own = self._slots.read, self._step.slot
        value = read(local, own)
        links = [
            self._link(slot, read(local, slot), FULL, ways)
            for slot, ways in self._step.edges
            if read(local, slot) != FULL
        ]
        if value == FULL:  # Nothing to decide: just empty its slot.
            moves = [(-FULL * self._slots.unit[own], 1)]
        elif value == FREE:  # Pass it by, or pass through it by two edges.
            moves = [(0, 1), *self._joins(combinations(links, 2))]
        else:  # A piece ends here, and must go on by one edge.
            moves = self._joins(product([self._link(own, value, FREE, 1)], links))
        self[local] = moves
        return moves

    def _link(self, slot: int, value: int, becomes: int, ways: int) -> _Link:
        if value == FREE:
            return _Link(slot, slot, 0, ways)
        unit = self._slots.unit
        return _Link(slot, value, (becomes - value) * unit[slot] - slot * unit[value], ways)

    def _joins(self, pairs: Iterable[tuple[_Link, _Link]]) -> list[Move]:
        unit, moves = self._slots.unit, []
        for one, other in pairs:
            if one.far == other.slot:  # Joining the two ends of one piece would close a loop.
                continue
            if one.far == other.far == ANCHORED:
                tie, self.can_join = self._slots.joined, True
            else:  # The two far ends now name each other.
                tie = other.far * unit[one.far] + one.far * unit[other.far]
            moves.append((one.change + other.change + tie, one.ways * other.ways))
        return moves


def _in_a_row(steps: list[_Moves], state: int) -> list[Move]:
    """The moves that take `state` through all of `steps`."""
    moves = [(0, 1)]
    for step in steps:
        moves = [
            (change + more, ways * more_ways)
            for change, ways in moves
            for more, more_ways in step[(state + change) & step.mask]
        ]
    return moves


def _advance(states: dict[int, int], steps: list[_Moves], budget: Budget) -> dict[int, int]:
    following: dict[int, int] = {}
    known: dict[int, list[Move]] = {}  # by the part of the state that the steps look at
    mask, items = steps[0].mask | steps[-1].mask, iter(states.items())
    for _ in range(0, len(states), _BATCH):
        for state, ways in islice(items, _BATCH):
            try:
                moves = known[state & mask]
            except KeyError:
                moves = known[state & mask] = _in_a_row(steps, state)
            for change, weight in moves:
                after = state + change
                more = ways if weight == 1 else ways * weight
                if after in following:
                    following[after] += more
                else:
                    following[after] = more
        budget.poll()
        if len(following) * (_BYTES_PER_STATE + ways.bit_length() // 3) > budget.bytes // 2:
            raise OverBudget
    return following
