"""What a search reports as it goes. It starts with only the entrance in its stack or queue."""

from dataclasses import dataclass

from mousemaze.maze import Pos


@dataclass(frozen=True)
class Push:
    """Step on to `tile`, and put it on the stack."""

    tile: Pos


@dataclass(frozen=True)
class Pop:
    """Back out of `tile`, and take it off the stack."""

    tile: Pos


@dataclass(frozen=True)
class Take:
    """Take `tile` out to look at it, and put in its `new` neighbours."""

    tile: Pos
    new: list[Pos]


@dataclass(frozen=True)
class Found:
    """The route, from the entrance to an exit. A search with no route ends without this."""

    path: list[Pos]


Step = Push | Pop | Take | Found
