"""The editor."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mousemaze.files.document import parse_seconds
from mousemaze.game.editor import Editor
from mousemaze.game.route_count import LiveCount
from mousemaze.maze import MazeError, beside
from mousemaze.text.language import tr
from mousemaze.text.phrases import clock_face, move_count, position, sentences
from mousemaze.tui import theme
from mousemaze.tui.board import tile_look
from mousemaze.tui.chrome import with_maze_name
from mousemaze.tui.keys import ARROW_KEYS, STEERING_KEYS, Click
from mousemaze.tui.modes.base import BUSY, NEVER, Mode
from mousemaze.tui.modes.prompt import Prompt
from mousemaze.tui.rows import Row

if TYPE_CHECKING:
    from mousemaze.tui.app import App

_JUMPS = {"pageup": (-10, 0), "pagedown": (10, 0), "home": (0, -10), "end": (0, 10)}


class Edit(Mode):
    keys = "edit"
    wants_clicks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._editor = Editor(self.game)
        self._count = LiveCount(self.game.maze)
        played = self.game.round
        # A stray `e` must neither spoil a foggy round nor count as help, so the fog stays at first.
        self._foggy = played.fog is not None and not played.outcome and not played.helped
        self._focus = self._editor.cursor

    def closed(self) -> None:
        self._count.cancel()

    def tick(self) -> None:
        if self._count.maze is not self.game.maze:
            self._count.cancel()
            self._count = LiveCount(self.game.maze)

    def wake_in(self) -> float:
        return NEVER if self._count.done else BUSY

    def _do(self, change: Callable[[], None]) -> None:
        """Make a change or move the cursor, or say why not."""
        played = self.game.round
        try:
            change()
        except MazeError as refusal:
            self.app.say(str(refusal))
            return
        if self._foggy:
            self._foggy, played.helped = False, True

    def _move_to(self, row: int, col: int) -> None:
        self._do(lambda: self._editor.move_to((row, col)))
        self._focus = self._editor.cursor

    def on_move(self, key: str) -> None:
        self._move_to(*beside(self._editor.cursor, ARROW_KEYS[key]))

    def on_jump(self, key: str) -> None:
        (row, col), (down, right) = self._editor.cursor, _JUMPS[key]
        self._move_to(row + down, col + right)

    def on_toggle(self, key: str) -> None:
        self._do(self._editor.toggle_wall)

    def on_entrance(self, key: str) -> None:
        self._do(self._editor.place_entrance)

    def on_exit(self, key: str) -> None:
        self._do(self._editor.toggle_exit)

    def on_undo(self, key: str) -> None:
        self._do(self._editor.undo)

    def on_redo(self, key: str) -> None:
        self._do(self._editor.redo)

    def on_time(self, key: str) -> None:
        self.app.open(TimePrompt(self.app, self._editor))

    def other_key(self, key: str) -> None:
        if key.lower() in STEERING_KEYS:
            self.app.say(tr("In the editor the arrows move the cursor. Esc returns to play."))
        super().other_key(key)

    def click(self, click: Click) -> None:
        # The focus stays where it is: scrolling would pull the maze from under the pointer.
        tile = self.app.board.tile_at(click.y - 1, click.x)
        self.app.notices = []
        if click.kind != "drag":
            self._editor.end_stroke()
        if tile and click.kind == "press":
            self._do(lambda: self._editor.start_stroke(tile))
        elif tile and click.kind == "drag":
            self._editor.drag_to(tile)

    def header(self) -> Row:
        limit = self.game.plan.time_limit
        row = [
            (f" {tr('Editor')} ", "cursor"),
            (f" {position(self._editor.cursor)}", "plain"),
            (f"  {clock_face(limit)}" if limit else "", "strong"),
        ]
        return with_maze_name(row, self.game, self.app.width)

    def body(self, height: int) -> list[Row]:
        scene, cursor = self.round_scene(), self._editor.cursor
        scene = scene._replace(focus=self._focus, fog=scene.fog if self._foggy else None)
        under = scene.pieces.get(cursor) or tile_look(scene, self.app.look, cursor)
        scene.pieces[cursor] = ("[]" if under in (theme.FLOOR, theme.TRAIL) else under[0], "cursor")
        return self.app.draw_scene(scene, height)

    def status(self, notices: list[Row]) -> list[Row]:
        survey, played = self.game.survey, self.game.round
        if not survey.shortest.done:
            return notices + self.lines(tr("Looking for a route..."), "faint")
        route = survey.shortest.result()
        if route is None:
            return notices + self.lines(tr("No route: the maze cannot be solved."), "bad")
        verdict = sentences(
            tr("Solvable in {moves}.", moves=move_count(route.moves)),
            tr("Routes: {count}.", count=self._count.text() or tr("(counting)")),
        )
        if played.under_way and (way := survey.way_out(played.mouse)).done and not way.result():
            return notices + self.lines(sentences(verdict, tr("The mouse is shut in.")), "bad")
        return notices + self.lines(verdict, "good")


class TimePrompt(Prompt):
    keys = "time"

    def __init__(self, app: App, editor: Editor) -> None:
        super().__init__(app, tr("Seconds:"))
        self._editor = editor

    def status(self, notices: list[Row]) -> list[Row]:
        advice = self.lines(tr("Leave it empty for a fair time from the shortest route."), "faint")
        return super().status(notices or advice)

    def on_accept(self, key: str) -> None:
        try:
            seconds = parse_seconds(self.text) if self.text.strip() else None
        except MazeError as error:
            self.app.say(str(error), "bad")
        else:
            self._editor.set_time_limit(seconds)
            self.app.close()
