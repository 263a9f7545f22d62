"""Watching a search, for someone who is learning it."""

from mousemaze.game.game import Game
from mousemaze.maze import Pos
from mousemaze.solve.narration import facing, narrate, progress_of
from mousemaze.solve.recording import Recording, Visit
from mousemaze.solve.route_recording import RouteRecording
from mousemaze.solve.searches import ORDERS, WATCHED, Search
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, listed, position
from mousemaze.tui.chrome import heading
from mousemaze.tui.modes.base import BUSY, NEVER, Mode
from mousemaze.tui.paint import ABANDONED, ARROWS, WAITING, Tile
from mousemaze.tui.rows import Row, Span, flow, padded, row_width, with_what_fits
from mousemaze.tui.rulers import with_rulers
from mousemaze.tui.window import Window

_SPEEDS = (1, 2, 4, 8, 16, 32, 64, 256, 1024, 8192, 65536)  # steps a second
_FRAME = 1 / 30
_STEPS_ON_A_ROUTE = 6  # Playing lingers this long on each one found, or it would only flash.
_THE_END = 10**9  # past the last step of any search, so that it follows one still being recorded
_MARKS = {Visit.WAITING: WAITING, Visit.FINISHED: ABANDONED}


class Watch(Mode):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._playback = game.watch_search()
        self._places = dict.fromkeys(WATCHED, 0)  # the step that each search is shown at
        self._speed = _SPEEDS.index(8)
        self._playing = True
        self._played_until = window.now

    def closed(self) -> None:
        self._playback.cancel()

    @property
    def _recording(self) -> Recording | RouteRecording:
        return self._playback.recording

    @property
    def _step(self) -> int:
        return min(self._places[self._recording.search], self._recording.last_step)

    @property
    def _is_over(self) -> bool:
        return self._recording.is_complete and self._step == self._recording.last_step

    def _go_to(self, step: int) -> None:
        self._places[self._recording.search] = max(0, min(step, self._recording.last_step))
        self._playing &= not self._is_over

    def play_or_pause(self) -> None:
        self._playing = not self._playing
        self._go_to(0 if self._is_over else self._step)

    def step(self, steps: int) -> None:
        self._playing = False
        self._go_to(self._step + steps)

    def jump(self, to_the_end: bool) -> None:
        self._playing = False
        self._places[self._recording.search] = _THE_END if to_the_end else 0

    def change_speed(self, change: int) -> None:
        self._speed = max(0, min(self._speed + change, len(_SPEEDS) - 1))

    def next_search(self) -> None:
        self._playing |= self._is_over
        following = WATCHED.index(self._recording.search) + 1
        self._playback.show(WATCHED[following % len(WATCHED)])

    def next_order(self) -> None:
        following = ORDERS.index(self._playback.directions) + 1
        self._playback.try_in_order(ORDERS[following % len(ORDERS)])
        self._places = dict.fromkeys(WATCHED, 0)

    def tick(self) -> None:
        now, speed = self.window.now, _SPEEDS[self._speed]
        was_hidden = now - self._played_until > 1 / speed + 1  # Another mode was on top.
        is_recorded = self._step == self._places[self._recording.search]
        if self._playing and not was_hidden and (is_recorded or self._recording.is_complete):
            steps = max(0, int((now - self._played_until) * speed))
            self._played_until += steps / speed
            self._go_to(self._step + steps)
            if steps and self._playback.signposts(self._step):
                self._played_until += _STEPS_ON_A_ROUTE / speed
        else:
            self._played_until = now

    def wake_in(self) -> float:
        next_step = self._played_until + 1 / _SPEEDS[self._speed] - self.window.now
        wait = max(_FRAME, next_step) if self._playing else NEVER
        return min(wait, BUSY) if self._playback.is_busy else wait

    def header(self) -> Row:
        recording, step = self._recording, self._step
        row = heading(tr(recording.search.title))
        last = f"{recording.last_step:,}" + ("" if recording.is_complete else "+")
        place = tr("step {n} of {last}", n=f"{step:,}", last=last)
        ways = "".join(direction_name(way)[0] for way in self._playback.directions).upper()
        speed = tr("{n} steps/s", n=_SPEEDS[self._speed])
        speed += "" if self._playing else " " + tr("(paused)")
        parts = place, progress_of(recording, step), speed, tr("d: order {ways}", ways=ways)
        return with_what_fits(row, parts, self.window.width)

    def body(self, height: int) -> list[Row]:
        recording, step, maze = self._recording, self._step, self._recording.maze
        signposts = self._playback.signposts(step)

        def floor(tile: Pos) -> Tile | None:
            arrow = ARROWS.get(signposts.at(tile)) if signposts else None
            return arrow or _MARKS.get(recording.visit(tile, step))

        mouse = recording.tile_in_hand(step)
        pieces = {mouse: f"mouse {facing(recording, step)}"}
        scene = self.round_scene()._replace(
            focus=mouse, pieces=pieces, floor=floor, fog=None, centred=False, mutes_walls=True
        )
        # The panel stands right beside a small maze, and takes its room from a large one.
        panel_width = 2 + max(10, len(position((maze.rows, maze.cols))))
        window, room = self.window, self.window.width - panel_width
        board = with_rulers(window.board, scene, window.look, height, room, window.base)
        edge = max(map(row_width, board))
        board += [[]] * (height - len(board))
        return [
            [*padded(row, edge + 2), entry]
            for row, entry in zip(board, self._panel(step, height), strict=False)
        ]

    def _panel(self, step: int, height: int) -> list[Span]:
        recording = self._recording
        size = recording.size(step)
        tiles = recording.waiting(step, height - 1 if size < height else height - 2)
        entries = [(tr(recording.search.store.value), "strong")]
        entries += [(position(tile, self.window.base), "plain") for tile in tiles]
        if size > len(tiles):
            entries.append((f"+{size - len(tiles):,}", "faint"))
        return entries + [("", "plain")] * height

    def status(self, notices: list[Row]) -> list[Row]:
        parts = [narrate(self._recording, self._step, self.window.base)]
        if self._step == 0:
            ways = listed(list(map(direction_name, self._playback.directions)))
            parts.append(tr("It tries {ways}.", ways=ways))
        story = self.window.lines_that_fit(parts)[:1]
        shown, columns = self._recording.search, self.window.width
        if not self._is_over:
            return notices or story
        totals = flow([[self._totals(search)] for search in WATCHED], "   ", columns)
        if len(totals) > self.window.height // 8:  # The maze needs the room more.
            totals = flow([[self._totals(shown)]], "", columns)
        return (notices or story) + totals

    def _totals(self, search: Search) -> Span:
        style = "key" if search is self._recording.search else "plain"
        return f"{tr(search.title)}: {self._playback.totals.get(search, '...')}", style
