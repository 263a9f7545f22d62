"""What is remembered of puzzles, each by its id."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mousemaze.game.records.kinds import DIFFICULTY_NAME, ID, NUMBER, WHEN, Kind


class Solved(NamedTuple):
    stars: int  # none if it was helped
    moves: int


class Win(NamedTuple):
    stars: int
    moves: str


class Kept(NamedTuple):
    """How one sitting left a puzzle. Of two from the same sitting, the greater is the true one."""

    when: int = 0  # nanoseconds since 1970
    is_over: bool = False  # It was won, or a later sitting has gone on from it.
    is_helped: bool = False
    played: str = ""
    undone: str = ""  # the moves that redo would make, the next one last
    bookmark: str = ""

    @property
    def has_moves(self) -> bool:
        return bool(self.played or self.undone)


Sittings = Mapping[str, Kept]  # Each has a name of its own, so that none writes over another.


def _read_kept(name: str, sitting: str, when: str, state: str, *rest: str) -> tuple[str, Sittings]:
    return name, {sitting: Kept(int(when), state == "over", state == "yes", *rest)}


def _kept_lines(name: str, sittings: Sittings) -> Iterator[Iterable[object]]:
    for sitting, (when, is_over, is_helped, *rest) in sittings.items():
        helped = "yes" if is_helped else "no"
        yield name, sitting, when, "over" if is_over else helped, *rest


def _joined(old: Sittings, new: Sittings) -> Sittings:
    return {**old, **{sitting: max(kept, old.get(sitting, kept)) for sitting, kept in new.items()}}


def still_open(sittings: Sittings) -> Sittings:
    return {sitting: kept for sitting, kept in sittings.items() if not kept.is_over}


SOLVED = Kind[Solved](
    "puzzle",
    rf"{ID}\t([0-3])\t{NUMBER}",
    lambda name, stars, moves: (name, Solved(int(stars), int(moves))),
    lambda old, new: min(old, new, key=lambda win: (-win.stars, win.moves)),
)
BEST_WIN = Kind[Win](
    "win",
    rf"{ID}\t([0-3])\t([rdlu.]+)",
    lambda name, stars, moves: (name, Win(int(stars), moves)),
    lambda old, new: min(old, new, key=lambda win: (-win.stars, len(win.moves))),
)
KEPT = Kind[Sittings](
    "attempt",
    rf"{ID}\t(\w{{1,16}})\t{WHEN}\t(yes|no|over)\t([rdlu.]*)\t([rdlu.]*)\t([ -~]*)",
    _read_kept,
    _joined,
    _kept_lines,
    lambda puzzles: {name: still_open(sittings) for name, sittings in puzzles.items()},
)
GRADED = Kind[str]("graded", rf"{ID}\t{DIFFICULTY_NAME}", lambda name, grade: (name, grade), max)
