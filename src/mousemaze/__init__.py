"""Make, read and solve mazes. Only the names in `__all__` are public; see docs/api.md."""

from typing import TYPE_CHECKING

from mousemaze.maze import Maze, MazeError, Route

if TYPE_CHECKING:
    from mousemaze.files.store import load, save
    from mousemaze.generation.generate import generate
    from mousemaze.solve.counting.count import RouteCount, count_routes
    from mousemaze.solve.listing import iter_routes
    from mousemaze.solve.search import backtracking_route
    from mousemaze.solve.shortest import shortest_route

__version__ = "1.0.0"

__all__ = [
    "Maze",
    "MazeError",
    "Route",
    "RouteCount",
    "backtracking_route",
    "count_routes",
    "generate",
    "iter_routes",
    "load",
    "save",
    "shortest_route",
]

# Imported on first use, so that the game does not load the readers and the counter to start.
_HOMES = {
    "RouteCount": "solve.counting.count",
    "backtracking_route": "solve.search",
    "count_routes": "solve.counting.count",
    "generate": "generation.generate",
    "iter_routes": "solve.listing",
    "load": "files.store",
    "save": "files.store",
    "shortest_route": "solve.shortest",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
