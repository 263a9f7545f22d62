"""Make the book of daily puzzles: many from the maker, of which few are kept.

    python scripts/make_book.py > mazes/puzzles/daily.txt

It takes under an hour on two cores, and gives the same book on any machine. A day that has been
released never changes, so a later book must only add days.
"""

from collections import Counter
from datetime import date, timedelta
from multiprocessing import Pool
from typing import NamedTuple

from mousemaze.files.code import write_code
from mousemaze.files.native import PIECES, written_grid
from mousemaze.game.puzzles.grades import usual_false_steps
from mousemaze.game.puzzles.idea import passes_the_sieve
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.solve.grid import no_poll

FIRST_DAY, LAST_DAY = date(2027, 1, 1), date(2028, 12, 31)
# Far from any seed that a player is given or would type, so that nobody meets a day early.
SEEDS = {"normal": range(10_000_000, 10_007_000), "hard": range(10_000_000, 10_002_000)}


class Band(NamedTuple):
    false_steps: range
    longest_par: int


SMALL, MIDWEEK = Band(range(29, 61), 20), Band(range(55, 82), 30)
WEEK = SMALL, SMALL, MIDWEEK, MIDWEEK, MIDWEEK, Band(range(82, 600), 38), Band(range(150, 600), 38)
# Those with the fewest candidates choose first.
ORDER_OF_CHOOSING = 5, 6, 0, 1, 2, 3, 4


class Candidate(NamedTuple):
    code: str
    shape: str
    kinds: str
    par: int
    false_steps: int

    def fits(self, band: Band) -> bool:
        return self.false_steps in band.false_steps and self.par <= band.longest_par


def shape_of(grid: str) -> str:
    """The same for all eight ways to turn or mirror it."""
    rows, views = grid.split(), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        views += ["\n".join(rows), "\n".join(reversed(rows))]
    return min(views)


def sieved(seed: int, difficulty: str) -> Candidate | None:
    document = make_puzzle(seed, difficulty)
    puzzle, grid = puzzle_of(document.maze, document.pieces), written_grid(document)
    if not passes_the_sieve(puzzle):
        return None
    par, kinds = len(solve(puzzle) or ""), "".join(piece for piece in PIECES if piece in grid)
    count = usual_false_steps(puzzle, par, no_poll)
    return Candidate(write_code(document), shape_of(grid), kinds, par, count)


def arranged(candidates: list[Candidate]) -> dict[date, Candidate]:
    days = [FIRST_DAY + timedelta(n) for n in range((LAST_DAY - FIRST_DAY).days + 1)]
    unused = list({each.shape: each for each in candidates}.values())
    book: dict[date, Candidate] = {}
    for weekday in ORDER_OF_CHOOSING:
        fitting = [each for each in unused if each.fits(WEEK[weekday])]
        # Each kind is dealt out evenly, so that the last months are as varied as the first.
        supply, dealt = Counter(each.kinds for each in fitting), Counter[str]()
        for day in (day for day in days if day.weekday() == weekday):
            beside = {
                book[near].kinds
                for near in (day - timedelta(1), day + timedelta(1))
                if near in book
            }
            if weekday == 5:
                beside.add(PIECES)  # Nearly every hard puzzle has all three, and Sunday needs them.
            allowed = [each for each in fitting if each.kinds not in beside]
            book[day] = min(
                allowed, key=lambda each: (dealt[each.kinds] + 0.5) / supply[each.kinds]
            )
            dealt[book[day].kinds] += 1
            fitting.remove(book[day])
            unused.remove(book[day])
    return book


def main() -> None:
    with Pool() as pool:
        wanted = [(seed, difficulty) for difficulty in SEEDS for seed in SEEDS[difficulty]]
        candidates = list(filter(None, pool.starmap(sieved, wanted, chunksize=20)))
    for day, chosen in sorted(arranged(candidates).items()):
        print(day, chosen.code)


if __name__ == "__main__":
    main()
