"""The editor."""

from collections.abc import Callable
from functools import partial

from mousemaze.files.document import parse_seconds
from mousemaze.game.background.route_browser import start_count
from mousemaze.game.editor import BOX, ICE, PUPPY, WALLS, Editor
from mousemaze.game.game import Game
from mousemaze.game.reshape import parse_size
from mousemaze.game.round import Act
from mousemaze.maze import MazeError, Pos, tile_after
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import clock_face, move_count, position, sentences
from mousemaze.tui.board import Scene
from mousemaze.tui.chrome import heading, with_maze_name
from mousemaze.tui.events import Click
from mousemaze.tui.modes.base import (
    BUSY,
    Mode,
    Next,
    Open,
    Say,
)
from mousemaze.tui.modes.prompts import Confirm, ValuePrompt
from mousemaze.tui.paint import Tile, paint
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window, fitting_size

_JUMP = 10  # tiles
PICTURES = {
    WALLS: Tile("wall 0"),
    ICE: Tile("ice", "ice"),
    BOX: Tile(thing="box"),
    PUPPY: Tile(thing="puppy"),
}
_BRUSHES = {WALLS: later("wall"), ICE: later("ice"), BOX: later("box")}


class Edit(Mode):
    uses_clicks = True
    footer_lines = 2

    def __init__(self, game: Game, window: Window, brush: str = WALLS) -> None:
        super().__init__(game, window)
        self._editor, self._is_to_be_a_puzzle = Editor(game, brush), brush != WALLS
        self._counted, self._count = game.maze, start_count(game.maze, game.workers)
        self._focus = self._editor.cursor
        self._pen_is_down = self._is_shifting = False

    def closed(self) -> None:
        self._count.cancel()

    def tick(self) -> None:
        game = self.game
        self._editor.catch_up()
        if game.refusal(Act.EXPLORE):  # Counting them would only slow its own search.
            self._count.cancel()
        elif self._counted is not game.maze or self._count.is_cancelled:
            self._counted, self._count = game.maze, start_count(game.maze, game.workers)

    def wake_in(self) -> float:
        return self.game.view.wake_in(self.window.now) if self._count.done else BUSY

    def _do(self, change: Callable[[], None]) -> Next:
        """End any stroke, and then make a change or say why not."""
        self._editor.end_stroke()
        self._pen_is_down = self._is_shifting = False
        return _tried(change)

    def move(self, steps: str) -> Next:
        if self._is_shifting:
            return _tried(lambda: self._editor.shift(steps[0]))
        if self._pen_is_down:
            return self.draw(steps)
        self._do(lambda: self._editor.move_to(tile_after(self._editor.cursor, steps)))
        self._focus = self._editor.cursor
        return None

    def jump(self, direction: str) -> Next:
        return self.move(direction * _JUMP)

    def draw(self, steps: str) -> Next:
        refusals = [_tried(partial(self._editor.draw, step)) for step in steps]
        self._focus = self._editor.cursor
        return refusals[-1]

    def switch_pen(self) -> None:
        self._editor.end_stroke()
        self._pen_is_down, self._is_shifting = not self._pen_is_down, False

    def switch_shifting(self) -> None:
        self._pen_is_down, self._is_shifting = False, not self._is_shifting

    def close(self) -> Next:
        """Esc first ends a shift, which is what someone who has finished with it means."""
        return self._do(lambda: None) if self._is_shifting else super().close()

    def toggle(self, symbol: str | None) -> Next:
        """None is whatever the brush is."""
        refusal = self._do(lambda: self._editor.toggle(symbol or self._editor.brush))
        if refusal or symbol != PUPPY or not self.game.working_copy.document.pieces.puppy:
            return refusal
        return Say(
            tr("It takes two steps to your one, so give it a wall to get stuck behind."), "plain"
        )

    def fill(self) -> Next:
        return [
            self._do(self._editor.fill),
            Say(tr("The inside is filled with wall. u undoes that."), "plain"),
        ]

    def swap(self) -> Next:
        return [
            self._do(self._editor.swap),
            Say(tr("Wall and floor are swapped. u undoes that."), "plain"),
        ]

    def place_entrance(self) -> Next:
        return self._do(self._editor.place_entrance)

    def toggle_exit(self) -> Next:
        return self._do(self._editor.toggle_exit)

    def undo(self) -> Next:
        return self._do(self.game.undo)

    def redo(self) -> Next:
        return self._do(self.game.redo)

    def ask_for_time(self) -> Next:
        def set_time(text: str) -> Next:
            seconds = parse_seconds(text) if text else None
            return self._do(lambda: self._editor.set_time_limit(seconds))

        if refusal := self.game.refusal(Act.SET_TIME):
            return Say(refusal)
        advice = tr("Leave it empty for a fair time from the shortest route.")
        return Open(ValuePrompt(self.game, self.window, tr("Seconds:"), "", advice, set_time))

    def ask_to_resize(self) -> Next:
        size = self.game.maze.rows, self.game.maze.cols
        return self._ask_for_size(tr("Resize to:"), size, self._editor.resize)

    def ask_for_new_maze(self) -> Next:
        size = fitting_size(self.window.height, self.window.width)
        ask = self._ask_for_size(tr("New maze of size:"), size, self._editor.start_blank)
        if not self.game.has_unsaved_edits:
            return ask
        # Undo could bring them back, but only until the game ends.
        question = tr("Lose your unsaved edits for a new maze?")
        return Open(Confirm(self.game, self.window, question, lambda: ask))

    def _ask_for_size(self, question: str, size: Pos, act: Callable[[int, int], None]) -> Next:
        def use(text: str) -> Next:
            rows, cols = parse_size(text)
            refusal = self._do(lambda: act(rows, cols))
            self._focus = self._editor.cursor
            return refusal

        advice = tr("Rows x columns. For room above or to the left, shift the drawing with m.")
        default = f"{size[0]}x{size[1]}"
        return Open(ValuePrompt(self.game, self.window, question, default, advice, use))

    def other_key(self, key: str) -> Next:
        if self.window.letters.arrow(key):
            return Say(tr("In the editor the arrows move the cursor. Esc returns to play."))
        return super().other_key(key)

    def click(self, click: Click) -> Next:
        # The focus stays where it is: scrolling would pull the maze from under the pointer.
        tile = self.window.board.tile_at(click.y - 1, click.x)
        if click.kind != "drag":
            self._editor.end_stroke()
        if tile and click.kind == "press":
            return self._do(lambda: self._editor.start_stroke(tile))
        if tile and click.kind == "drag":
            return _tried(lambda: self._editor.drag_to(tile))
        return None

    def pen_label(self) -> str:
        return later("lift pen") if self._pen_is_down else later("pen")

    def header(self) -> Row:
        limit, brush = self.game.time_limit, self._editor.brush
        row = [
            *heading(tr("Editor")),
            (f" {position(self._editor.cursor, self.window.base)}  {tr('Brush:')} ", "plain"),
            *paint(PICTURES[brush], 1, self.window.look)[0],
            (f" {tr(_BRUSHES[brush])}", "strong"),
            (f"  {clock_face(limit)}" if limit else "", "strong"),
        ]
        if self._pen_is_down:
            row.append(
                (
                    "  " + (tr("Pen: erasing") if self._editor.is_erasing else tr("Pen down")),
                    "warning",
                )
            )
        helped = self.game.round.helped and self.game.round.under_way
        return with_maze_name(row, self.game, self.window.width, helped)

    def scene(self) -> Scene:
        scene = self.round_scene()
        return scene._replace(
            focus=self._focus,
            pieces=self.game.view.pieces_in_editor(),
            floor=lambda tile: None,  # A trail would hide the entrance.
            fog=scene.fog if self._editor.keeps_fog else None,
            centred=False,
            hides_buried_walls=False,
            cursor=self._editor.cursor,
        )

    def body(self, height: int) -> list[Row]:
        return self.window.draw(self.scene(), height, self.window.footer_lines(self.footer_lines))

    def status(self, notices: list[Row]) -> list[Row]:
        finder, played = self.game.route_finder, self.game.round
        if self._is_shifting:
            return self.window.lines(
                tr("The arrows shift the whole drawing. m ends that."), "warning"
            )
        if own_verdict := self.game.view.verdict():
            return notices + self.window.lines(*own_verdict)
        if self._is_to_be_a_puzzle:  # Its builder has no use for the number of routes.
            advice = tr("Lay ice with c, a box with k or the puppy with g, to make it a puzzle.")
            return notices + self.window.lines(advice)
        if not finder.shortest.done:
            return notices + self.window.lines(tr("Looking for a route..."), "faint")
        route = finder.shortest.result()
        if route is None:
            return notices + self.window.lines(tr("No route: the maze cannot be solved."), "bad")
        verdict = sentences(
            tr("Solvable in {moves}.", moves=move_count(route.moves)),
            tr("Routes: {count}.", count=self._count.answer() or tr("(counting)")),
        )
        if played.under_way and (way := finder.way_out(played.mouse)).done and not way.result():
            return notices + self.window.lines(
                sentences(verdict, tr("The mouse is shut in.")), "bad"
            )
        return notices + self.window.lines(verdict, "good")


def _tried(change: Callable[[], None]) -> Next:
    try:
        change()
    except MazeError as refusal:
        return Say(str(refusal))
    return None
