"""Which maze to generate: by options, by level or by date. A recipe always gives one maze."""

import os
import time
from dataclasses import dataclass, replace

from mousemaze.generation.generate import (
    DEFAULT_ALGORITHM,
    DEFAULT_COLS,
    DEFAULT_LOOPS,
    DEFAULT_ROWS,
    generate,
)
from mousemaze.maze import Maze, MazeError

MAX_LEVEL = 9999
_LAST_GROWING_LEVEL = 20


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int
    seed: int
    algorithm: str = DEFAULT_ALGORITHM
    loops: float = DEFAULT_LOOPS
    level: int | None = None
    day: str | None = None

    def build(self) -> Maze:
        return generate(
            self.rows, self.cols, seed=self.seed, algorithm=self.algorithm, loops=self.loops
        )

    def options(self) -> str:
        """The options of `mousemaze play` that give this maze in any window."""
        words = [
            f"--level {self.level}" if self.level else f"--rows {self.rows} --cols {self.cols}"
        ]
        words.append(f"--seed {self.seed}")
        if self.algorithm != DEFAULT_ALGORITHM:
            words.append(f"--algorithm {self.algorithm}")
        if self.loops != DEFAULT_LOOPS:
            words.append(f"--loops {self.loops}".removesuffix(".0"))
        return " ".join(words)


def fresh_seed() -> int:
    """Five digits: short enough to read out to a friend."""
    return 10_000 + int.from_bytes(os.urandom(4)) % 90_000


def level_recipe(level: int, seed: int | None = None) -> Recipe:
    """Level 1 fits a window of 40x12, and level 5 is the first to outgrow 80x24."""
    growth = min(level, _LAST_GROWING_LEVEL)
    rows, cols = (6 + 3 * growth) | 1, 7 + 8 * growth
    return Recipe(rows, cols, fresh_seed() if seed is None else seed, level=level)


def recipe_of(
    maze: Maze, seed: int, algorithm: str, loops: float, level: int | None
) -> Recipe | None:
    """What a saved file claims, if that still gives its maze: a file can be changed by hand."""
    recipe = Recipe(maze.rows, maze.cols, seed, algorithm, loops)
    if level and level_recipe(level, seed) == replace(recipe, level=level):
        recipe = level_recipe(level, seed)
    try:
        return recipe if recipe.build() == maze else None
    except MazeError:
        return None


def daily_recipe(day: str | None = None) -> Recipe:
    """The maze of a date such as 2031-05-17; today's by default."""
    day = day or time.strftime("%Y-%m-%d")
    return Recipe(DEFAULT_ROWS, DEFAULT_COLS, int(day.replace("-", "")), day=day)
