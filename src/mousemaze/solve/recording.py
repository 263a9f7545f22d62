"""A search's steps, kept so that they can be shown forwards and backwards."""

from array import array
from enum import Enum
from itertools import islice

from mousemaze.maze import DIRECTIONS, Maze, Pos, Route, route_through
from mousemaze.solve.grid import Poll, checked_directions, no_poll, zeros
from mousemaze.solve.searches import Search, Store
from mousemaze.solve.tiles import Found, Pop, Push, Take, neighbours

_POLL_EVERY, _LOOK_AHEAD = 128, 2000  # steps


class Visit(Enum):
    UNSEEN = "not reached yet"
    WAITING = "on the stack, or in the queue"
    FINISHED = "backed out of, or taken from the queue"


class Recording:
    """Tells how things stood after any step up to `last_step`. Step 0 is the start.

    It can be read while another thread is still in `run`. A large maze has millions of steps, so
    they are kept as arrays of numbers, in which a tile is `row * cols + col`.
    """

    def __init__(self, maze: Maze, search: Search, directions: str = DIRECTIONS) -> None:
        self.maze, self.search, self._directions = maze, search, checked_directions(directions)
        self._start = self._number(maze.start)
        # For each tile, the steps at which it joined and left the stack or queue. 0 is never.
        self._joined, self._left = array("i"), array("i")
        # For each tile, the one that comes out after it.
        self._next_out = array("i")
        # For each step, the tile in hand and how many tiles wait.
        self._in_hand, self._size = array("i", [self._start]), array("i", [1])
        self._takes_tiles = False  # A search's steps are all Takes, or all Pushes and Pops.
        self.last_step = 0
        self.route: Route | None = None
        self.is_complete = False
        self._never_taken: list[int] = []

    def run(self, poll: Poll = no_poll) -> "Recording":
        tiles = self.maze.rows * self.maze.cols
        self._joined, self._left, self._next_out = (zeros(tiles, poll) for _ in range(3))
        newest = self._start  # the top of the stack, or the back of the queue
        for step in self.search.steps(self.maze, self._directions):
            match step:
                case Push(tile):
                    newest = self._join(tile, newest)
                    self._end_step(newest, +1)
                case Pop(tile):
                    newest = self._leave(tile, newest)
                    self._end_step(newest, -1)
                case Take(tile, new):
                    self._takes_tiles = True
                    newest = self._leave(tile, newest)
                    for neighbour in new:
                        newest = self._join(neighbour, newest)
                    self._end_step(self._number(tile), len(new) - 1)
                case Found(path):
                    self.route = route_through(path)
            if self.last_step % _POLL_EVERY == 0:
                poll()
        if self.search.store is Store.HEAP:
            self._never_taken = self._still_waiting(poll)
        self.is_complete = True
        return self

    def _still_waiting(self, poll: Poll) -> list[int]:
        number, waiting = self._start, []
        for joined in range(self.last_step + self._size[-1] - 1):
            number = self._next_out[number]
            waiting += [] if self._left[number] else [number]
            if joined % _POLL_EVERY == 0:
                poll()
        return waiting

    def _join(self, tile: Pos, newest: int) -> int:
        number = self._number(tile)
        self._joined[number] = self.last_step + 1
        if self.search.store is Store.STACK:
            self._next_out[number] = newest
        else:
            self._next_out[newest] = number
        return number

    def _leave(self, tile: Pos, newest: int) -> int:
        number = self._number(tile)
        self._left[number] = self.last_step + 1
        on_stack = self.search.store is Store.STACK and self._size[-1] > 1
        return self._next_out[number] if on_stack else newest

    def _end_step(self, in_hand: int, growth: int) -> None:
        self._in_hand.append(in_hand)
        self._size.append(self._size[-1] + growth)
        self.last_step += 1

    def _number(self, tile: Pos) -> int:
        return tile[0] * self.maze.cols + tile[1]

    def tile_in_hand(self, step: int) -> Pos:
        return divmod(self._in_hand[step], self.maze.cols)

    def size(self, step: int) -> int:
        return self._size[step]

    def step_at(self, step: int) -> Push | Pop | Take:
        """What the search yielded as that step, from 1."""
        here = self.tile_in_hand(step)
        growth = self._size[step] - self._size[step - 1]
        if self._takes_tiles:
            return Take(here, self._joined_at(step, here))
        return Push(here) if growth > 0 else Pop(self.tile_in_hand(step - 1))

    def visited(self, step: int) -> int:
        """How many different tiles the search has stood on."""
        if self._takes_tiles:
            return max(1, step)
        # Each step is a push or a pop, and the stack's size tells how many were which.
        return (step + self._size[step] + 1) // 2

    def visit(self, tile: Pos, step: int) -> Visit:
        number = self._number(tile)
        if step and 0 < self._left[number] <= step:
            return Visit.FINISHED
        if number == self._start or (step and 0 < self._joined[number] <= step):
            return Visit.WAITING
        return Visit.UNSEEN

    def _joined_at(self, step: int, here: Pos) -> list[Pos]:
        near = neighbours(self.maze, here, self._directions)
        return [tile for tile in near if self._joined[self._number(tile)] == step]

    def waiting(self, step: int, most: int) -> list[Pos]:
        """The tiles that will come out first: the top of the stack, or the front of the queue."""
        if self.search.store is Store.HEAP:
            return self._soon_taken(step, most)
        tiles = []
        number = self._first_out(step)
        for place in range(min(most, self._size[step])):
            number = self._next_out[number] if place else number
            tiles.append(divmod(number, self.maze.cols))
        return tiles

    def _soon_taken(self, step: int, most: int) -> list[Pos]:
        """A heap keeps no order, so look ahead. Tiles that are never taken come last."""
        numbers = self._in_hand[step + 1 : min(self.last_step, step + _LOOK_AHEAD) + 1].tolist()
        if self.is_complete and self.last_step <= step + _LOOK_AHEAD:
            numbers += self._never_taken[:_LOOK_AHEAD]
        tiles = (divmod(number, self.maze.cols) for number in numbers)
        waiting = (tile for tile in tiles if self.visit(tile, step) is Visit.WAITING)
        return list(islice(waiting, most)) if step else [self.maze.start]

    def _first_out(self, step: int) -> int:
        in_hand = self._in_hand[step]
        if step == 0 or not self._takes_tiles:
            return in_hand
        new = self._joined_at(step, self.tile_in_hand(step))
        if new and self.search.store is Store.STACK:
            return self._number(new[-1])
        return self._next_out[in_hand]
