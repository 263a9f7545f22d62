"""Watching a search, for someone who is learning it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from mousemaze.game.survey import Signposts
from mousemaze.game.worker import Job, Worker, is_quick
from mousemaze.maze import DELTAS, Pos
from mousemaze.solve.search import BreadthFirst, DepthFirst, Search, Visit
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import direction_name, move_count, position
from mousemaze.text.width import width
from mousemaze.tui import theme
from mousemaze.tui.board import Scene
from mousemaze.tui.modes.base import BUSY, NEVER, Mode
from mousemaze.tui.rows import Row, Span, row_width

if TYPE_CHECKING:
    from mousemaze.tui.app import App

_SEARCHES = (DepthFirst, BreadthFirst)
_NAMES = (later("Backtracking"), later("Breadth-first"))
_SPEEDS = (1, 2, 4, 8, 16, 32, 64, 256, 1024, 8192, 65536)  # steps a second
_FRAME = 1 / 30
_MARKS = {Visit.WAITING: theme.WAITING, Visit.FINISHED: theme.ABANDONED}
_DIRECTION_OF = {delta: direction for direction, delta in DELTAS.items()}

_Finished = tuple[Search, Signposts | None]


class Watch(Mode):
    keys = "watch"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._maze, self._worker = self.game.maze, Worker()
        self._jobs: list[Job[_Finished]] = [
            self._worker.start(partial(self._run, kind), is_quick(self._maze)) for kind in _SEARCHES
        ]
        self._steps = [0, 0]  # each search keeps its place
        self._shown = 0
        self._speed = _SPEEDS.index(8)
        self._playing = True
        self._played_until = app.now

    def _run(self, kind: type[Search]) -> _Finished:
        search = kind(self._maze, poll=self._worker.poll)
        return search, Signposts(search.route, self._worker.poll) if search.route else None

    def closed(self) -> None:
        self._worker.cancel()

    @property
    def _search(self) -> Search | None:
        job = self._jobs[self._shown]
        return job.result()[0] if job.done else None

    @property
    def _step(self) -> int:
        return self._steps[self._shown]

    def _go_to(self, step: int) -> None:
        if search := self._search:
            self._steps[self._shown] = max(0, min(step, search.last_step))
            self._playing &= self._step < search.last_step

    def on_play(self, key: str) -> None:
        self._playing = not self._playing
        if self._search and self._step == self._search.last_step:
            self._go_to(0)

    def on_step(self, key: str) -> None:
        self._playing = False
        self._go_to(self._step + (1 if key == "right" else -1))

    def on_jump(self, key: str) -> None:
        if search := self._search:
            self._playing = False
            self._go_to(search.last_step if key == "end" else 0)

    def on_speed(self, key: str) -> None:
        change = -1 if key in ("-", "down") else 1
        self._speed = max(0, min(self._speed + change, len(_SPEEDS) - 1))

    def on_switch(self, key: str) -> None:
        was_over = self._search is not None and self._step == self._search.last_step
        self._shown = 1 - self._shown
        self._playing |= was_over

    def tick(self) -> None:
        now, speed = self.app.now, _SPEEDS[self._speed]
        # After a long gap something else was on screen, and the search waits for its watcher.
        if not self._playing or not self._search or now - self._played_until > 1 / speed + 1:
            self._played_until = now
            return
        steps = int((now - self._played_until) * speed)
        self._played_until += steps / speed
        self._go_to(self._step + steps)

    def wake_in(self) -> float:
        next_step = self._played_until + 1 / _SPEEDS[self._speed] - self.app.now
        wait = max(_FRAME, next_step) if self._playing else NEVER
        return wait if all(job.done for job in self._jobs) else min(wait, BUSY)

    def header(self) -> Row:
        row = [(f" {tr(_NAMES[self._shown])} ", "waiting")]
        if search := self._search:
            place = tr("step {n} of {last}", n=f"{self._step:,}", last=f"{search.last_step:,}")
            visited = tr("{n} visited", n=f"{search.visited(self._step):,}")
            speed = tr("{n} steps/s", n=_SPEEDS[self._speed])
            speed += "" if self._playing else " " + tr("(paused)")
            for part in (place, speed, visited):
                if row_width(row) + 1 + width(part) <= self.app.width:
                    row.append((f" {part} ", "plain"))
        return row

    def body(self, height: int) -> list[Row]:
        search, step = self._search, self._step
        if search is None:
            return self.app.draw_scene(self.round_scene()._replace(fog=None), height)
        signposts = self._jobs[self._shown].result()[1] if step == search.last_step else None

        def floor(tile: Pos) -> Span | None:
            arrow = theme.ARROWS.get(signposts.at(tile)) if signposts else None
            return arrow or _MARKS.get(search.visit(tile, step))

        mouse = search.tile_in_hand(step)
        pieces = {mouse: self.app.look.mice[self._direction(search) or "r"]}
        scene = Scene(self._maze, mouse, pieces, floor, goal=self.round_scene().goal)
        panel = self._panel(search, height)
        # The panel stands right beside a small maze, and takes its room from a large one.
        panel_width = 2 + max(10, len(position((self._maze.rows, self._maze.cols))))
        room = self.app.width - panel_width
        board = self.app.draw_scene(scene, height, room)
        edge = max(map(row_width, board))
        board += [[]] * (height - len(board))
        return [
            [*row, (" " * (edge + 2 - row_width(row)), "plain"), entry]
            for row, entry in zip(board, panel, strict=False)
        ]

    def _panel(self, search: Search, height: int) -> list[Span]:
        title = tr("Stack top") if self._shown == 0 else tr("Queue head")
        size = search.size(self._step)
        tiles = search.waiting(self._step, height - 1 if size < height else height - 2)
        entries = [(title, "strong"), *((position(tile), "plain") for tile in tiles)]
        if size > len(tiles):
            entries.append((f"+{size - len(tiles):,}", "faint"))
        return entries + [("", "plain")] * height

    def _direction(self, search: Search) -> str | None:
        before, after = (search.tile_in_hand(max(0, self._step - back)) for back in (1, 0))
        return _DIRECTION_OF.get((after[0] - before[0], after[1] - before[1]))

    def status(self, notices: list[Row]) -> list[Row]:
        search = self._search
        story = self._story(search) if search else tr("Looking for a route...")
        totals = [(self._totals(n), "key" if n == self._shown else "plain") for n in (0, 1)]
        gap = (" ", "plain")
        if sum(width(text) for text, _ in totals) + 4 <= self.app.width:
            comparison = [[gap, totals[0], ("   ", "plain"), totals[1]]]
        else:
            comparison = [[gap, total] for total in totals]
        return (notices or self.lines(story)[:1]) + comparison

    def _story(self, search: Search) -> str:
        """What the last step did."""
        step, tile = self._step, position(search.tile_in_hand(self._step))
        if step == 0:
            return tr("Start at {tile}.", tile=tile)
        if step == search.last_step:
            return tr("Found the exit!") if search.route else tr("Nothing left to try: no route.")
        growth = search.size(step) - search.size(step - 1)
        if self._shown == 1:
            return tr("Take {tile}; queue {n} new.", tile=tile, n=growth + 1)
        if growth < 0:
            return tr("Dead end: pop, back to {tile}.", tile=tile)
        return tr(
            "Go {way}: push {tile}.", way=direction_name(self._direction(search) or "r"), tile=tile
        )

    def _totals(self, which: int) -> str:
        name = tr(_NAMES[which])
        if not self._jobs[which].done:
            return f"{name}: ..."
        search = self._jobs[which].result()[0]
        visited = tr("{n} visited", n=f"{search.visited(search.last_step):,}")
        length = move_count(search.route.moves) if search.route else tr("no route")
        return f"{name}: {visited}, {length}"
