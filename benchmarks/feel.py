"""How the installed game feels, measured through a real pseudo-terminal."""

import os
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from operator import truediv
from pathlib import Path
from select import select
from statistics import median, quantiles

import pexpect
import pyte

from benchmarks.child import peak_megabytes
from benchmarks.table import Table, span
from mousemaze import Maze, generate, save, shortest_route
from mousemaze.game.puzzles.records import GRADED, KEPT, SOLVED, Kept, Solved
from mousemaze.game.race.records import RUNS, Run
from mousemaze.game.ways import open_records
from mousemaze.maze import MAX_SIDE

PROGRAM = str(Path(sysconfig.get_path("scripts"), "mousemaze"))
ARROWS = {"u": "\x1b[A", "d": "\x1b[B", "r": "\x1b[C", "l": "\x1b[D"}
_QUIET = 0.004  # A frame is over when nothing more has come for this long.


class Session:
    def __init__(self, command: list[str], size: tuple[int, int] = (24, 80)) -> None:
        env = os.environ | {"TERM": "screen-256color", "LANG": "C.UTF-8", "LC_ALL": ""}
        self.child = pexpect.spawn(command[0], command[1:], dimensions=size, env=env)
        self.child.delaybeforesend = None
        self._screen = pyte.Screen(size[1], size[0])
        self._stream = pyte.ByteStream(self._screen)
        self._unparsed = b""
        self.received = 0  # bytes

    def _drain(self, patience: float) -> float:
        """Read one burst of output, and return when its last byte came."""
        last = time.perf_counter()
        while select([self.child.child_fd], [], [], patience)[0]:
            data = os.read(self.child.child_fd, 65536)
            self._unparsed, self.received = self._unparsed + data, self.received + len(data)
            last, patience = time.perf_counter(), _QUIET
        return last

    def shows(self, text: str) -> bool:
        self._drain(0.01)
        self._stream.feed(self._unparsed)
        self._unparsed = b""
        rows = self._screen.buffer.values()
        return any(
            text in "".join(row[x].data for x in range(self._screen.columns)) for row in rows
        )

    def wait_for(self, text: str) -> None:
        give_up = time.monotonic() + 60
        while not self.shows(text):
            if time.monotonic() > give_up:
                raise SystemExit(f"the game never showed {text!r}")

    def latency(self, key: str, pause: float = 0.025) -> float:
        time.sleep(pause)
        self._drain(0)
        sent = time.perf_counter()
        self.child.send(key)
        return self._drain(5) - sent

    def processor_share(self, seconds: float = 10) -> float:
        def used() -> float:
            fields = Path(f"/proc/{self.child.pid}/stat").read_text().rsplit(")", 1)[1].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        before, started = used(), time.monotonic()
        while time.monotonic() < started + seconds:
            self._drain(0.1)
        return (used() - before) / (time.monotonic() - started)


@contextmanager
def game(maze: Maze, *words: str, size: tuple[int, int] = (24, 80)) -> Iterator[Session]:
    with tempfile.TemporaryDirectory() as folder:
        save(maze, f"{folder}/maze")
        session = Session([PROGRAM, *words, f"{folder}/maze"], size)
        try:
            session.wait_for("? help")
            yield session
        finally:
            session.child.close(force=True)


def report() -> bool:
    table = Table("Measure", "Figure", "Against", "Ratio", "Target")
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        _launch(table)
        _large_mazes(table)
        _large_window(table)
        _while_counting(table)
        _while_watching(table)
        _waiting(table)
        _burst(table)
        _many_records(table)
    return table.all_met


def _launch(table: Table) -> None:
    def timed(command: list[str], end: object) -> float:
        child = Session(command).child
        started = time.perf_counter()  # The program has just replaced the forked process.
        child.delayafterread = None
        child.expect(end)
        seconds = time.perf_counter() - started
        child.close(force=True)
        return seconds

    runs = [
        ([PROGRAM], "help"),
        ([PROGRAM, "tiny"], "help"),
        ([sys.executable, "-c", "pass"], pexpect.EOF),
    ]
    ours, sample, bare = zip(*([timed(*run) for run in runs] for _ in range(31)), strict=True)
    for name, times, other, other_times, target in (
        ("a new player's first frame", ours, "`python -c pass`", bare, 10),
        ("the first frame of `tiny`", sample, "a level", ours, 1.2),
    ):
        # Round by round, since a machine's speed changes between rounds.
        ratio = median(map(truediv, times, other_times))
        cells = span(median(times)), f"{other} {span(median(other_times))}", f"{ratio:.1f}x"
        table.row(f"Launch to {name}", *cells, f"at most {target}x", met=ratio <= target)


def _steering(maze: Maze) -> list[str]:
    """Along the shortest route, and back again where that is short."""
    forward = shortest_route(maze).steps[:-1]
    back = forward[::-1].translate(str.maketrans("rdlu", "lurd"))
    return [ARROWS[step] for step in islice(cycle(forward + back), 400)]


def _editing(maze: Maze) -> list[str]:
    return [ARROWS["r"], "e", ARROWS["d"], "e", ARROWS["l"], ARROWS["u"]] * 20


def _large_mazes(table: Table) -> None:
    mazes = generate(seed=1), generate(2001, 2001, seed=1)
    for name, words, keys, pause in (
        ("playing", ["play", "--time", "999"], _steering, 0.025),
        ("in fog", ["play", "--time", "999", "--difficulty", "hard"], _steering, 0.025),
        # Slowly enough for the searches that an edit starts to be running at the next key.
        ("editing", ["edit"], _editing, 0.15),
    ):
        with game(mazes[0], *words) as small, game(mazes[1], *words) as large:
            # Turn about, so that the machine's moods fall on both alike.
            pairs = [
                (small.latency(a, pause / 2), large.latency(b, pause / 2))
                for a, b in zip(keys(mazes[0]), keys(mazes[1]), strict=True)
            ]
        fits, huge = zip(*pairs, strict=True)
        ratio = median(huge) / median(fits)
        cells = _spread(huge), f"19x39 {_spread(fits)}", f"{ratio:.2f}x"
        table.row(f"Key to frame, 2001x2001, {name}", *cells, "at most 2x", met=ratio <= 2)


def _large_window(table: Table) -> None:
    for name, side in (
        ("large tiles", (9, 15)),
        ("small tiles", (47, 99)),
        ("scrolling", (201, 201)),
    ):
        maze, times, sizes = generate(*side, seed=1), [], []
        with game(maze, "play", "--time", "999", size=(50, 200)) as session:
            for key in _steering(maze):
                before = session.received
                times.append(session.latency(key))
                sizes.append(session.received - before)
        cells = _spread(times), "", "", "95% within 16 ms"
        is_quick = quantiles(times, n=20)[-1] <= 0.016
        table.row(f"Key to frame at 200x50, {name}", *cells, met=is_quick)
        if name != "scrolling":
            cells = f"{median(sizes):.0f} B (most: {max(sizes)} B)", "", "", "under 1 kB"
            table.row(f"Sent for a move, {name}", *cells, met=max(sizes) < 1000)


def _spread(times: tuple[float, ...] | list[float]) -> str:
    return f"{span(median(times))} (95%: {span(quantiles(times, n=20)[-1])})"


def _while_counting(table: Table) -> None:
    for side in (13, 2049):
        with game(Maze([bytes(side)] * side, (0, 0), [(side - 1, side - 1)]), "edit") as session:
            session.wait_for("(counting)")
            keys, busy = cycle([ARROWS["r"], ARROWS["l"]]), []
            while session.shows("(counting)"):
                busy.append(session.latency(next(keys)))
            idle = [session.latency(next(keys)) for _ in range(100)]
        _against_idle(table, f"Key to frame while counting an empty {side}x{side}", busy, idle)


def _while_watching(table: Table) -> None:
    """The worst maze: no route, and one room, so that every tile is on the stack at once."""
    side = MAX_SIDE
    room = Maze([bytes(side)] * side, (0, 0), [(side - 1, 0)])
    with game(room.with_wall((side - 2, 0)).with_wall((side - 1, 1)), "play") as session:
        session.latency("b")
        keys, busy = cycle([ARROWS["r"], ARROWS["l"]]), []
        while session.processor_share(0.2) > 0.3:
            busy += [session.latency(next(keys), 0.1) for _ in range(2)]
        idle = [session.latency(next(keys)) for _ in range(100)]
        peak = peak_megabytes(session.child.pid)
    _against_idle(table, f"Key to frame while recording the searches of {side}x{side}", busy, idle)
    table.row("Peak memory meanwhile", f"{peak:.0f} MB", "", "", "under 500 MB", met=peak < 500)


def _against_idle(table: Table, name: str, busy: list[float], idle: list[float]) -> None:
    extra = quantiles(busy, n=20)[-1] - median(idle)
    cells = _spread(busy), f"idle {_spread(idle)}", f"+{span(extra)} at 95%"
    table.row(name, *cells, "within 16.7 ms", met=extra <= 1 / 60)


def _waiting(table: Table) -> None:
    with game(generate(seed=1), "play", "--time", "999") as session:
        for name, key, most in (("clock running", "d", 0.02), ("paused", "p", 0.01)):
            session.latency(key)
            share = session.processor_share()
            cells = f"{share:.1%}", "", "", f"under {most:.0%}"
            table.row(f"CPU while waiting, {name}", *cells, met=share < most)


def _burst(table: Table) -> None:
    """The route has no slack, so one key lost or out of turn leaves the mouse short of the exit."""
    maze = generate(101, 101, seed=1, loops=0)
    route = shortest_route(maze)
    with game(maze.with_ends(maze.start, [route.path[500]]), "play") as session:
        seconds = session.latency("".join(ARROWS[step] for step in route.steps[:500]))
        session.wait_for("You made it")
        applied = session.shows("500 moves; the shortest is 500")
    table.row("500 keys sent at once", span(seconds), "", "", "all applied, in order", met=applied)


def _fill_records(count: int) -> None:
    """A quarter each of best runs, solved puzzles, their difficulties, and unfinished ones."""
    news = []
    for name in (f"{n:016}" for n in range(count // 4)):
        run = Run(name, "normal", "2027-03-01T20:15:00", 40, 40, 9.5, "--level 3 --seed 7")
        kept = Kept(1, played="rdlu" * 5, bookmark="puzzle seed 7 hard")
        news += [RUNS.of(run, run.key), SOLVED.of(Solved(3, 20), name), GRADED.of("hard", name)]
        news.append(KEPT.of({"0": kept}, name))
    open_records().add(*news)


def _many_records(table: Table) -> None:
    """Every key that stores something: moves, undo, a hint, a win, and on to the next puzzle."""
    keys = [*"dauu" * 4, "h", *"dsaw", "\r"]
    slowest: dict[int, list[float]] = {0: [], 20_000: []}
    for count in list(slowest) * 5:
        with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
            _fill_records(count)
            session = Session([PROGRAM, "--puzzle", "1"])
            session.wait_for("par 4")
            # After each pause a slide is over, so that its frames are not taken for an answer.
            slowest[count].append(max(session.latency(key, 0.3) for key in keys))
            session.wait_for("Puzzle 2")
            session.child.close(force=True)
    none, many = map(median, slowest.values())
    cells = span(many), f"none {span(none)}", f"{many / none:.2f}x", "at most 2x"
    table.row("Slowest key in a puzzle, with 20,000 records", *cells, met=many <= 2 * none)
