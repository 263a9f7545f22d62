"""How long a new puzzle takes to make, and what it costs to give up on a large one."""

import resource
from functools import partial
from itertools import count
from statistics import median
from timeit import timeit
from unittest.mock import patch

from benchmarks.table import Table, span
from mousemaze.files.native import read_native
from mousemaze.game.daily.book import book, puzzle_of_day
from mousemaze.game.puzzles import stock
from mousemaze.game.puzzles.grades import GRADES
from mousemaze.game.puzzles.hints import way_on
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import MAX_BOXES, TooLarge, solve
from mousemaze.solve.grid import no_poll


def _give_up(ground: str) -> None:
    """The largest board, with the most boxes, and its exit walled in."""
    rows = ["." * 45 + ground * 55] * 98 + ["." * 98 + "##", "." * 98 + "#E"]
    rows[1] = ("S" + ".O" * MAX_BOXES).ljust(100, ".")
    document = read_native("\n".join(["mousemaze 3", *rows]))
    try:
        solve(puzzle_of(document.maze, document.pieces))
    except TooLarge:
        return
    raise SystemExit("the search was meant to reach its limit")


def report() -> bool:
    table = Table("Work", "Figure", "Target")
    for grade in (None, *GRADES):
        times = [timeit(partial(make_puzzle, seed, grade), number=1) for seed in range(60)]
        figure = f"{span(median(times))} (slowest of 60: {span(max(times))})"
        work = f"Make a puzzle, {grade or 'with no difficulty'}"
        table.row(work, figure, "at most about 3 s", met=max(times) <= 3.5)
    for grade in ("normal", "hard"):
        with patch.object(stock, "fresh_seed", count().__next__):  # so that runs compare
            times = [timeit(partial(stock.good_puzzle, grade), number=1) for _ in range(30)]
        figure = f"{span(median(times))} (slowest of 30: {span(max(times))})"
        table.row(f"Wait for the very first new puzzle, {grade}", figure, "", met=None)
    dailies = [puzzle_of(each.maze, each.pieces) for each in map(puzzle_of_day, book())]
    times = [timeit(partial(way_on, each, [each.start], no_poll), number=1) for each in dailies]
    figure = f"{span(median(times))} (slowest of {len(times)}: {span(max(times))})"
    table.row("Solve a daily and find its first hint", figure, "under 0.5 s", met=max(times) < 0.5)
    for name, ground in (("floor", "."), ("floor and ice", "~")):
        seconds = timeit(lambda ground=ground: _give_up(ground), number=1)
        table.row(f"Give up on 100x100 of {name}, with 20 boxes", span(seconds), "", met=None)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    table.row("Peak memory", f"{peak:.0f} MB", "under 500 MB", met=peak < 500)
    return table.all_met
