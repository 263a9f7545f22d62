"""The generated maze that a command's options describe."""

from argparse import Namespace

from mousemaze.game.levels import Recipe, fresh_seed
from mousemaze.generation.generate import DEFAULT_ALGORITHM, DEFAULT_LOOPS


def recipe_from(options: Namespace, rows: int, cols: int) -> Recipe:
    """`rows` and `cols` are for when the options give none."""
    return Recipe(
        options.rows or rows,
        options.cols or cols,
        fresh_seed() if options.seed is None else options.seed,
        options.algorithm or DEFAULT_ALGORITHM,
        DEFAULT_LOOPS if options.loops is None else options.loops,
    )
