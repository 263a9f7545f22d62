"""The maze as a graph: dead ends filled in, and each corridor one edge between two junctions.

Invariant: the routes of the maze and the simple paths of this graph from the entrance to an exit
match one to one. No route can enter a dead end, and none can turn round in a corridor.

Corridors are walked only when asked for, so a few routes of a huge maze cost little.
"""

from array import array

from mousemaze.maze import Maze
from mousemaze.solve.grid import POLL_EVERY, Grid, Poll, in_batches, zeros

Corridor = tuple[int, str]  # the junction at its far end, and the steps that lead there

_REACHED = 2
_ONE_IF_REACHED = bytes(mark == _REACHED for mark in range(256))
_END = 9  # stands in for the ways at an entrance or exit: too many ever to be filled or passed
_BAND = 32_768  # tiles between polls, for work that is done a whole band at a time


class Junctions:
    def __init__(self, maze: Maze, poll: Poll) -> None:
        self.maze, self.poll = maze, poll
        self.grid = grid = Grid(maze)
        marks = bytearray(grid.walls)
        self.distance = _distances_to_exit(grid, marks, poll)
        self.has_route = marks[grid.start] == _REACHED
        # For each tile, how many of its neighbours are floor; 0 for a wall or a filled tile.
        self._ways = _count_ways(grid, marks, poll)
        for end in (grid.start, *grid.exits):
            self._ways[end] = _END
        _fill_dead_ends(grid, self._ways, poll)

    def count(self) -> int:
        total = 0
        for first in range(0, len(self._ways), _BAND):
            self.poll()
            total += len(self._ways[first : first + _BAND].translate(None, b"\0\1\2"))
        return total

    def corridors(self, junction: int) -> list[Corridor]:
        """Each corridor from `junction` to another, in the order right, down, left, up."""
        ways, steps, letter = self._ways, self.grid.steps, self.grid.letters
        found = []
        for step in steps:
            here = junction + step
            if not ways[here]:
                continue
            letters = [letter[step]]
            while ways[here] == 2:
                back = -step
                for step in steps:
                    if step != back and ways[here + step]:
                        break
                here += step
                letters.append(letter[step])
                if len(letters) % POLL_EVERY == 0:
                    self.poll()
            if here != junction:
                found.append((here, "".join(letters)))
        return found


def _distances_to_exit(grid: Grid, marks: bytearray, poll: Poll) -> "array[int]":
    """Breadth-first search from all the exits at once, which marks every tile that it reaches."""
    distance = zeros(len(marks), poll)
    ring, moves = list(grid.exits), 0
    for tile in ring:
        marks[tile] = _REACHED
    while ring:
        next_ring = []
        for batch in in_batches(ring, poll):
            for here in batch:
                distance[here] = moves
                for step in grid.steps:
                    if not marks[there := here + step]:
                        marks[there] = _REACHED
                        next_ring.append(there)
        ring, moves = next_ring, moves + 1
    return distance


def _count_ways(grid: Grid, marks: bytearray, poll: Poll) -> bytearray:
    """Read as one long number, a band of 0 and 1 bytes can be added to its four shifted copies
    in a single step. No byte's sum passes 4, so none carries into the next."""
    ways = bytearray(len(marks))
    end = len(marks) - grid.width
    for first in range(grid.width, end, _BAND):
        poll()
        last = min(end, first + _BAND)
        floor, *neighbours = (
            int.from_bytes(marks[first + step : last + step].translate(_ONE_IF_REACHED))
            for step in (0, *grid.steps)
        )
        ways[first:last] = (sum(neighbours) & floor * 0xFF).to_bytes(last - first)
    return ways


def _fill_dead_ends(grid: Grid, ways: bytearray, poll: Poll) -> None:
    filled = 0
    tip = ways.find(1)
    while tip >= 0:
        here = tip
        while ways[here] == 1:
            ways[here] = 0
            for step in grid.steps:
                if ways[here + step]:
                    here += step
                    ways[here] -= 1
                    break
            filled += 1
            if filled % POLL_EVERY == 0:
                poll()
        tip = ways.find(1, tip)
