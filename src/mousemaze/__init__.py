"""Make, read and solve mazes. Only the names in `__all__` are public; see docs/api.md."""

from mousemaze.answers.judge import check_route
from mousemaze.files.store import load, loads, save
from mousemaze.generation.generate import generate
from mousemaze.maze import Maze, MazeError, Route
from mousemaze.solve.counting.count import RouteCount, count_routes
from mousemaze.solve.listing import iter_routes
from mousemaze.solve.narration import search_steps
from mousemaze.solve.tuned import backtracking_route, shortest_route

__version__ = "1.0.0"

__all__ = [
    "Maze",
    "MazeError",
    "Route",
    "RouteCount",
    "backtracking_route",
    "check_route",
    "count_routes",
    "generate",
    "iter_routes",
    "load",
    "loads",
    "save",
    "search_steps",
    "shortest_route",
]
