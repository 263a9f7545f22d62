"""What is remembered of races: the level, stars and best runs."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mousemaze.files.document import Replay, gaps_fit
from mousemaze.game.records.kinds import DIFFICULTY_NAME, ID, NUMBER, Kind, Record
from mousemaze.game.records.store import Records

_LEVEL = r"([1-9]\d{0,3})"
_ROOM_FOR_GHOSTS = 200_000  # bytes, for those of generated mazes


class Run(NamedTuple):
    maze_id: str
    difficulty: str
    when: str  # local time, as 2031-05-17T20:15:00
    moves: int
    shortest: int
    seconds: float
    name: str  # the options that generate the maze, or its file's name
    steps: str = ""  # empty when the ghost has been dropped to save room
    gaps: str = ""  # hundredths of a second before each step, separated by commas

    @property
    def key(self) -> tuple[str, str]:
        return self.maze_id, self.difficulty

    @property
    def replay(self) -> Replay | None:
        """None if its steps were dropped, or do not reach back to the entrance."""
        return Replay(self.steps, self.gaps) if len(self.steps) == self.moves > 0 else None

    @property
    def is_generated(self) -> bool:
        return self.name.startswith(("--level ", "--rows "))

    def beats(self, other: "Run") -> bool:
        return (self.moves, self.seconds) < (other.moves, other.seconds)


def stars(moves: int, shortest: int) -> int:
    """Three within a tenth of the shortest route, two within a half, and one for getting out."""
    if 10 * moves <= 11 * shortest:
        return 3
    return 2 if 2 * moves <= 3 * shortest else 1


def level_reached(records: Records) -> int:
    return records.get(LEVEL) or 1


def newest_first(runs: Mapping[object, Run]) -> list[Run]:
    return sorted(runs.values(), key=lambda run: run.when, reverse=True)


def _read_run(*fields: str) -> tuple[object, Run]:
    maze, difficulty, when, moves, shortest, seconds, name, steps, gaps = fields
    if steps and not gaps_fit(steps, gaps):
        raise ValueError
    run = Run(maze, difficulty, when, int(moves), int(shortest), float(seconds), name, steps, gaps)
    return run.key, run


def _run_lines(key: object, run: Run) -> Iterator[Iterable[object]]:
    yield *run[:5], f"{run.seconds:.2f}", run.name, *((run.steps, run.gaps) if run.steps else ())


def _with_fewer_ghosts(runs: Mapping[object, Run]) -> dict[object, Run]:
    """To keep the file small, old ghosts of generated mazes are left out."""
    kept: dict[object, Run] = {}
    room = _ROOM_FOR_GHOSTS
    for run in newest_first(runs):
        kept[run.key] = run._replace(steps="", gaps="") if run.is_generated and room <= 0 else run
        if run.is_generated:
            room -= len(run.steps) + len(run.gaps)
    return kept


def _stars_of_runs(records: Iterable[Record]) -> Iterator[Record]:
    """Each run on a level is named by that level's options."""
    for run in (record.value for record in records if record.kind is RUNS):
        if named := re.fullmatch(rf"--level {_LEVEL} --seed \S+", run.name, re.A):
            yield STARS.of(stars(run.moves, run.shortest), int(named[1]))


LEVEL = Kind[int]("level", _LEVEL, lambda level: (None, int(level)), max)
STARS: Kind[int] = Kind(
    "stars",
    rf"{_LEVEL}\t([123])",
    lambda level, n: (int(level), int(n)),
    max,
    work_out=_stars_of_runs,
)
RUNS: Kind[Run] = Kind(
    "best",
    rf"{ID}\t{DIFFICULTY_NAME}\t([\d:T-]{{19}})\t{NUMBER}\t{NUMBER}\t(\d{{1,9}}\.\d\d)"
    r"\t([^\t]{1,200})(?:\t([rdlu]+)\t([\d,]+))?",
    _read_run,
    lambda old, new: new if new.beats(old) else old,
    _run_lines,
    _with_fewer_ghosts,
)
TOLD = Kind[str]("told", "(puzzles)", lambda what: (None, what), max)
