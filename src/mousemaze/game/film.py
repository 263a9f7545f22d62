"""A win that can be played back."""

from collections.abc import Callable
from typing import NamedTuple

from mousemaze.game.background.workers import Task
from mousemaze.maze import Pos


class Film(NamedTuple):
    title: str
    moves: list[str]  # in words
    pieces: Callable[[int, float], dict[Pos, str]]  # so many moves in, and seconds into the last
    key_move: Task[int]  # after which the rest is easy; 0 if it is easy from the start
