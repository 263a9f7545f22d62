"""The number of routes, counted in the background for the editor and the route browser."""

from mousemaze.game.worker import Task, Workers
from mousemaze.maze import Maze
from mousemaze.solve.counting.budget import DEFAULT_SECONDS, Budget
from mousemaze.solve.counting.count import count_within
from mousemaze.solve.grid import Poll
from mousemaze.solve.junctions import Junctions
from mousemaze.text.phrases import short_count

# Python cannot answer a key while it enlarges or frees a table, so the tables are kept small.
_MEGABYTES = 150
_SECONDS_FOR_BOUNDS = 1.0  # Someone who is drawing would rather have an answer soon.


def start_count(maze: Maze, workers: Workers) -> Task[str]:
    """The count in words."""

    def count(poll: Poll) -> str:
        budget = Budget(DEFAULT_SECONDS, poll, _MEGABYTES)
        return short_count(*count_within(Junctions(maze, poll), budget, _SECONDS_FOR_BOUNDS))

    return workers.counts.start("count", count)
