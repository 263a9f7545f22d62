"""Play the installed game in a pseudo-terminal, and save that as the README's animation.

python scripts/screenshot.py
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

from mousemaze import Maze, Route, shortest_route
from mousemaze.game.chase.cat import Ground
from mousemaze.game.chase.stages import make_stage
from mousemaze.game.daily.book import puzzle_of_day
from mousemaze.game.daily.diary import HINTED, WON, write_down
from mousemaze.game.levels import level_recipe
from mousemaze.game.player import Player
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.game.ways import open_records
from mousemaze.maze import DIRECTIONS, beside

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.svg"
ROWS, COLS = 24, 80
LEVEL, LEVEL_SEED, CHASE_SEED = 1, 24686, 50
DAY = date(2026, 12, 26)  # from before the book, so that the picture spoils no day
ON_THAT_DAY = f"""
import datetime, runpy
from mousemaze.game.player import Player
Player.today = {DAY!r}
runpy.run_module("mousemaze")
"""
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by which are inked, as four bits
CELL_WIDTH, CELL_HEIGHT, BORDER = 10, 20, 12
PAPER, INK = "#101014", "#e4e4e4"
FRAME_SECONDS, KEY_SECONDS = 1 / 15, 0.15
SHIFTED = {"u": "\x1b[1;2A", "d": "\x1b[1;2B", "r": "\x1b[1;2C", "l": "\x1b[1;2D"}

Frame = set[str]  # SVG elements


class Film:
    """The game, with a frame taken of its screen at a steady rate while `rolling`."""

    def __init__(self, frames: list[Frame], records: str, *words: object) -> None:
        env = {"TERM": "screen-256color", "LC_ALL": "C.UTF-8", "XDG_DATA_HOME": records}
        self._game = pexpect.spawn(
            sys.executable,
            ["-c", ON_THAT_DAY, *map(str, words)],
            dimensions=(ROWS, COLS),
            env=os.environ | env | {"NO_COLOR": ""},
        )
        self._game.delaybeforesend = None
        self._screen, self._frames, self.rolling = pyte.Screen(COLS, ROWS), frames, True
        self._stream = pyte.ByteStream(self._screen)
        self._game.expect("help")
        self._stream.feed(self._game.before + self._game.after + self._game.buffer)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            time.sleep(FRAME_SECONDS)
            with suppress(pexpect.TIMEOUT):
                while True:
                    self._stream.feed(self._game.read_nonblocking(65536, 0.003))
            if self.rolling:
                self._frames.append(set(elements(self._screen)))

    def dash_along(self, maze: Maze, route: Route) -> None:
        """A Shift+arrow at the start and at each fork."""
        for moves, (tile, step) in enumerate(zip(route.path, route.steps, strict=False)):
            if not moves or sum(maze.is_open(beside(tile, way)) for way in DIRECTIONS) > 2:
                self.wait(KEY_SECONDS)
                self._game.send(SHIFTED[step])
            self.wait(FRAME_SECONDS)

    def walk(self, steps: str, pace: float = FRAME_SECONDS) -> None:
        for step in steps:
            self._game.send(step.translate(str.maketrans("rdlu.", "dsaw ")))
            self.wait(pace)

    def press(self, key: str, seconds: float) -> None:
        self._game.send(key)
        self.wait(seconds)

    def end(self) -> None:
        self._game.close(force=True)


def colours(cell: pyte.screens.Char) -> tuple[str, str]:
    ink = INK if cell.fg == "default" else f"#{cell.fg}"
    paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
    return (paper, ink) if cell.reverse else (ink, paper)


def elements(screen: pyte.Screen) -> Iterator[str]:
    for row in range(screen.lines):
        cells, top = screen.buffer[row], BORDER + row * CELL_HEIGHT
        # The second column of a wide character is empty, and takes the colours of the first.
        looks = [
            colours(cells[col if cells[col].data else col - 1]) for col in range(screen.columns)
        ]
        for (ink, paper), run in groupby(range(screen.columns), looks.__getitem__):
            cols = list(run)
            if paper != PAPER:
                yield _rect(cols[0], top, len(cols), CELL_HEIGHT, paper)
            # Each character is placed by itself, so that the viewer's font cannot shift a row.
            for col in cols:
                char = cells[col].data
                if char.strip() and char in QUARTERS:
                    yield _quarters(col, top, QUARTERS.index(char), ink)
                elif char.strip() and ink != paper:
                    place = f'x="{BORDER + col * CELL_WIDTH}" y="{top + 15}"'
                    yield f'<text {place} fill="{ink}">{escape(char)}</text>'


def _quarters(col: int, top: int, bits: int, colour: str) -> str:
    """Drawn, not typed: most fonts leave gaps between their blocks."""
    wide, high = CELL_WIDTH // 2, CELL_HEIGHT // 2
    corners = [(BORDER + col * CELL_WIDTH + n % 2 * wide, top + n // 2 * high) for n in range(4)]
    boxes = (
        f"M{x} {y}h{wide}v{high}h-{wide}z" for n, (x, y) in enumerate(corners) if bits >> n & 1
    )
    return f'<path d="{"".join(boxes)}" fill="{colour}"/>'


def _rect(col: int, top: int, cols: int, height: int, colour: str) -> str:
    size = f'width="{cols * CELL_WIDTH}" height="{height}"'
    return f'<rect x="{BORDER + col * CELL_WIDTH}" y="{top}" {size} fill="{colour}"/>'


def animation(frames: list[Frame]) -> str:
    """Each element is written once, in a group that shows in just the frames that have it."""
    groups: dict[tuple[bool, tuple[bool, ...]], list[str]] = defaultdict(list)
    for element in sorted(set().union(*frames)):
        is_text = not element.startswith("<rect")
        groups[is_text, tuple(element in frame for frame in frames)].append(element)
    width, height = COLS * CELL_WIDTH + 2 * BORDER, ROWS * CELL_HEIGHT + 2 * BORDER
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="16"'
        ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" shape-rendering="crispEdges">',
        f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
    ]
    for (_, shown), group in sorted(groups.items()):  # The text comes last, and so on top.
        changes = [n for n in range(len(shown)) if n == 0 or shown[n] != shown[n - 1]]
        values = ["visible" if shown[n] else "hidden" for n in changes]
        times = ";".join(f"{n / len(shown):.4g}" for n in changes)
        lines.append(
            f'<g visibility="{values[0]}"><animate attributeName="visibility" calcMode="discrete"'
            f' values="{";".join(values)}" keyTimes="{times}" repeatCount="indefinite"'
            f' dur="{len(shown) * FRAME_SECONDS:.1f}s"/>{"".join(group)}</g>'
        )
    return "\n".join([*lines, "</svg>\n"])


def film_the_daily(frames: list[Frame], records: str) -> None:
    """As a regular player sees it: a restart, a win, and the calendar."""
    for day in (DAY - timedelta(back) for back in range(1, 36) if back not in (12, 27)):
        noon = datetime(day.year, day.month, day.day, 12)
        player = Player(open_records(Path(records, "mousemaze")), lambda noon=noon: noon)
        if day.weekday() == 5:
            write_down(player, day, HINTED)
        write_down(player, day, WON, 20 + day.day % 2, 20)
    film, shown = Film(frames, records, "--daily"), puzzle_of_day(DAY)
    solution = solve(puzzle_of(shown.maze, shown.pieces))
    film.wait(1.5)
    film.walk(solution[:2], pace=0.4)
    film.press("r", 0.6)
    film.walk(solution, pace=0.35)
    film.wait(3.5)
    film.press("\r", 3.5)
    film.end()


def main() -> None:
    frames: list[Frame] = []
    with tempfile.TemporaryDirectory() as records:
        film_the_daily(frames, records)
        level = Film(frames, records, "--level", LEVEL, "--seed", LEVEL_SEED)
        maze = level_recipe(LEVEL, LEVEL_SEED).build()
        level.wait(0.8)
        level.dash_along(maze, shortest_route(maze))
        level.wait(2.5)
        level.end()
        chase = Film(frames, records, "--chase", "--seed", CHASE_SEED)
        for number in range(1, 5):
            maze, cat, _ = make_stage(CHASE_SEED, number)
            steps = Ground(maze).escape(maze.start, cat, 0, 5000) if cat else None
            chase.rolling = number == 4
            chase.wait(1)
            chase.walk(steps or shortest_route(maze).steps)
        chase.wait(1)
        chase.end()
    PICTURE.write_text(animation(frames), encoding="utf-8")


if __name__ == "__main__":
    main()
