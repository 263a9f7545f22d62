"""A winning run: its stars, and where its ghost is."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from zlib import adler32, crc32

from mousemaze.files.document import Replay
from mousemaze.maze import Maze, Pos, tile_after


@dataclass(frozen=True)
class Run:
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

    def beats(self, other: "Run") -> bool:
        return (self.moves, self.seconds) < (other.moves, other.seconds)


def stars(moves: int, shortest: int) -> int:
    """Three within a tenth of the shortest route, two within a half, and one for getting out."""
    return 1 + (2 * moves <= 3 * shortest) + (10 * moves <= 11 * shortest)


def maze_id(maze: Maze) -> str:
    """The same for the same walls and ends, wherever the maze came from."""
    # Stored records name their mazes by this, so it must never change.
    data = b"".join([repr((maze.rows, maze.cols, maze.start, maze.exits)).encode(), *maze.grid])
    return f"{crc32(data):08x}{adler32(data):08x}"


def pack_times(times: list[float]) -> str:
    hundredths = [round(100 * time) for time in times]
    return ",".join(str(b - a) for a, b in zip([0, *hundredths], hundredths, strict=False))


class Ghost:
    def __init__(self, start: Pos, replay: Replay, is_own_best: bool) -> None:
        self._start, self._steps, self.is_own_best = start, replay.steps, is_own_best
        self._times = [total / 100 for total in accumulate(map(int, replay.gaps.split(",")))]
        self.moves, self.seconds = len(replay.steps), self._times[-1]

    def tile(self, elapsed: float) -> Pos:
        return tile_after(self._start, self._steps[: bisect_right(self._times, elapsed)])

    def next_move_in(self, elapsed: float) -> float:
        taken = bisect_right(self._times, elapsed)
        return self._times[taken] - elapsed if taken < len(self._times) else float("inf")


def ghost_to_race(start: Pos, best: Run | None, from_file: Replay | None) -> Ghost | None:
    """The better of the player's own best run and the run that came with the maze."""
    replays = [(best.replay if best else None, True), (from_file, False)]
    ghosts = [Ghost(start, replay, is_own) for replay, is_own in replays if replay]
    return min(ghosts, key=lambda ghost: (ghost.moves, ghost.seconds), default=None)
