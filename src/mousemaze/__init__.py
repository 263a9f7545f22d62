"""Make, read and solve mazes. Only the names in `__all__` are public; see docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mousemaze.answers.check_route import check_route
    from mousemaze.generation.generate import generate
    from mousemaze.maze import Maze, MazeError, Route
    from mousemaze.solve.counting.count import RouteCount, count_routes
    from mousemaze.solve.listing import iter_routes
    from mousemaze.solve.narration import search_steps
    from mousemaze.solve.tuned import backtracking_route, shortest_route
    from mousemaze.storage import load, loads, save

__version__ = "3.0.0"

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

# A name's module is imported on first use, so that the game starts without most of them.
_MODULES = {
    "maze": ("Maze", "MazeError", "Route"),
    "storage": ("load", "loads", "save"),
    "generation.generate": ("generate",),
    "solve.tuned": ("backtracking_route", "shortest_route"),
    "solve.listing": ("iter_routes",),
    "solve.narration": ("search_steps",),
    "solve.counting.count": ("RouteCount", "count_routes"),
    "answers.check_route": ("check_route",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"mousemaze.{module}"), name)
    raise AttributeError(f"module 'mousemaze' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
