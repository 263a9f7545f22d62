"""The steps of `textbook.all_routes`, which unlike the other searches comes back to a tile."""

from bisect import bisect_right
from collections import defaultdict

from mousemaze.maze import Maze, Pos, Route, route_through
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.solve.recording import Visit
from mousemaze.solve.searches import ALL_ROUTES
from mousemaze.solve.tiles import Found, Pop, Push

MOST_STEPS = 20_000  # The routes of even a small room would take years.


class RouteRecording:
    """Like a Recording. A stack is known by the step that pushed its top, which is 0 at first."""

    search = ALL_ROUTES

    def __init__(self, maze: Maze, directions: str) -> None:
        self.maze, self._directions = maze, directions
        self._steps: list[Push | Pop] = [Push(maze.start)]
        self._tops, self._sizes = [0], [1]  # after each step
        # For each tile, the steps at which it is marked and unmarked in turn.
        self._changes: dict[Pos, list[int]] = defaultdict(list, {maze.start: [0]})
        self._finds: list[int] = []  # the steps that complete a route
        self.last_step = 0
        self.is_complete = self.is_cut_short = False

    def run(self, poll: Poll = no_poll) -> "RouteRecording":
        for step in self.search.steps(self.maze, self._directions):
            if isinstance(step, Found):
                self._finds.append(self.last_step)
            elif self.last_step == MOST_STEPS:
                self.is_cut_short = True
                break
            elif isinstance(step, Push | Pop):
                self._add(step)
                poll()
        self.is_complete = True
        return self

    def _add(self, step: Push | Pop) -> None:
        number, is_push = self.last_step + 1, isinstance(step, Push)
        self._steps.append(step)
        self._tops.append(number if is_push else self._below(self._tops[-1]))
        self._sizes.append(self._sizes[-1] + (1 if is_push else -1))
        self._changes[step.tile].append(number)
        self.last_step = number

    def _below(self, top: int) -> int:
        return self._tops[max(0, top - 1)]

    def step_at(self, step: int) -> Push | Pop:
        return self._steps[step]

    def tile_in_hand(self, step: int) -> Pos:
        return self._steps[self._tops[step]].tile

    def size(self, step: int) -> int:
        return self._sizes[step]

    def visit(self, tile: Pos, step: int) -> Visit:
        is_marked = bisect_right(self._changes.get(tile, ()), step) % 2
        return Visit.WAITING if is_marked else Visit.UNSEEN

    def waiting(self, step: int, most: int) -> list[Pos]:
        """From the top of the stack down."""
        tiles, top = [], self._tops[step]
        for _ in range(min(most, self._sizes[step])):
            tiles.append(self._steps[top].tile)
            top = self._below(top)
        return tiles

    def routes_by(self, step: int) -> int:
        return bisect_right(self._finds, step)

    def route_at(self, step: int) -> Route | None:
        """The one that this step completes."""
        if self.routes_by(step) == self.routes_by(step - 1):
            return None
        return route_through(self.waiting(step, self._sizes[step])[::-1])
