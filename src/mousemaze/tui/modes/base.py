"""What every mode can do, and what it does unless it says otherwise."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mousemaze.maze import Pos
from mousemaze.text.language import tr
from mousemaze.tui import theme
from mousemaze.tui.board import Scene
from mousemaze.tui.chrome import round_header
from mousemaze.tui.keys import KEYS, Binding, Click
from mousemaze.tui.rows import Row, Span, paragraph

if TYPE_CHECKING:
    from mousemaze.tui.app import App

# How many seconds a mode can go without being drawn again.
NEVER, BUSY = float("inf"), 0.05


class Mode:
    """An action in the key table is the method `on_<action>`, which is given the key."""

    keys = ""  # its part of the key table
    clock_runs = False
    wants_clicks = False
    passing = False  # a question or the like, which gives way when another is asked

    def __init__(self, app: App) -> None:
        self.app, self.game = app, app.game

    def on_close(self, key: str) -> None:
        self.app.close()

    def closed(self) -> None:
        """Stop any work that this mode started."""

    def ignores(self, key: str) -> bool:
        return False

    def other_key(self, key: str) -> None:
        if not key.isascii():
            self.app.say(
                tr("An input method is taking the keys. Switch it off, or use the arrows.")
            )

    def click(self, click: Click) -> None:
        """The pointer matters only to the editor."""

    def tick(self) -> None:
        """Catch up with the clock, or with an answer that has arrived."""

    def wake_in(self) -> float:
        return NEVER

    def bindings(self) -> list[Binding]:
        return list(KEYS[self.keys])

    def header(self) -> Row:
        return round_header(self.game, self.app.now, self.app.width)

    def body(self, height: int) -> list[Row]:
        return self.app.draw_scene(self.round_scene(), height)

    def status(self, notices: list[Row]) -> list[Row]:
        """The lines between the maze and the footer, which must include `notices`."""
        return notices

    def lines(self, text: str, style: str = "plain") -> list[Row]:
        return paragraph(text, style, self.app.width)

    def round_scene(self) -> Scene:
        """The maze with the mouse and its trail."""
        played, shortest = self.game.round, self.game.survey.shortest
        route = shortest.result() if shortest.done else None
        trail = played.trail

        def floor(tile: Pos) -> Span | None:
            return theme.TRAIL if tile in trail else None

        pieces = {played.mouse: self.app.look.mice[played.facing]}
        goal = route.end if route else played.maze.exits[0]
        return Scene(played.maze, played.mouse, pieces, floor, played.fog, goal)


class Overlay(Mode):
    """A question asked below the mode that was on screen."""

    passing = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.below = app.mode

    def header(self) -> Row:
        return self.below.header()

    def body(self, height: int) -> list[Row]:
        return self.below.body(height)
