"""Which maze to generate: by options or by level. A recipe always gives one maze."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from mousemaze.generation.generate import (
    DEFAULT_ALGORITHM,
    DEFAULT_LOOPS,
    generate,
)
from mousemaze.maze import Maze, MazeError
from mousemaze.solve.tuned import shortest_route

LAST_GROWING_LEVEL = 20
LEVELS_IN_A_GROUP = 4
_MOST_SEEDS_TRIED = 60


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int
    seed: int
    algorithm: str = DEFAULT_ALGORITHM
    loops: float = DEFAULT_LOOPS
    level: int | None = None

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
    if seed is None:
        seed = fitting_seed(level, iter(fresh_seed, None))
    growth = min(level, LAST_GROWING_LEVEL)
    return Recipe((6 + 3 * growth) | 1, 7 + 8 * growth, seed, level=level)


def group_of(level: int) -> int:
    return (level - 1) // LEVELS_IN_A_GROUP


def usual_moves(level: int) -> int:
    """About the median shortest route at that level's size. It creeps on when the size stops."""
    growth = min(level, LAST_GROWING_LEVEL)
    return round(4 + 20 * growth + 0.45 * growth**2) + 5 * min(level - growth, 20)


def fitting_seed(level: int, seeds: Iterable[int]) -> int:
    """The first of `seeds` whose route is about as long as the level's should be."""
    wanted = usual_moves(level)
    misses = {}
    for seed in islice(seeds, _MOST_SEEDS_TRIED):
        route = shortest_route(level_recipe(level, seed).build())
        misses[seed] = abs((route.moves if route else 0) - wanted)
        if misses[seed] <= max(4, 0.03 * wanted):
            break
    return min(misses, key=misses.__getitem__)


def recipe_of(maze: Maze, options: Mapping[str, str], level: int | None) -> Recipe | None:
    """What a saved file claims, if that still gives its maze: a file can be changed by hand."""
    seed, algorithm = int(options["--seed"]), options.get("--algorithm", DEFAULT_ALGORITHM)
    recipe = Recipe(
        maze.rows, maze.cols, seed, algorithm, float(options.get("--loops", DEFAULT_LOOPS))
    )
    if level and level_recipe(level, seed) == replace(recipe, level=level):
        recipe = level_recipe(level, seed)
    try:
        return recipe if recipe.build() == maze else None
    except MazeError:
        return None
