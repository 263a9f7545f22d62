"""What every mode can do, and what it may ask for in return.

A mode knows the game and the window, but not the App or the modes below it. When a key should
lead somewhere else, the mode returns a `Next`, and the App carries that out.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from mousemaze.game.game import Game
from mousemaze.maze import Pos
from mousemaze.text.language import tr
from mousemaze.tui.board import Scene
from mousemaze.tui.chrome import round_header
from mousemaze.tui.events import Click, by_place
from mousemaze.tui.paint import Tile
from mousemaze.tui.rows import Row
from mousemaze.tui.theme import ALARM
from mousemaze.tui.window import Window

# How many seconds a mode can go without being drawn again.
NEVER, BUSY = float("inf"), 0.05


class Open(NamedTuple):
    """Put a mode on top, after closing any of the kind that it replaces."""

    mode: Mode
    replacing: type[Mode] | None = None


class Say(NamedTuple):
    """Show a notice until the next key."""

    text: str
    style: str = "warning"


class Press(NamedTuple):
    """Act as this key does."""

    key: str


class Copy(NamedTuple):
    """Send text to the terminal's clipboard."""

    text: str


class Close:
    """Close the mode on top."""


class Restart:
    """Close every mode, and show the game's round afresh."""


class Hold:
    """Stop the clock until the next key."""


class Quit:
    """End the program."""


# In a list, a Later is called only after what stands before it has been carried out.
Later: TypeAlias = Callable[[], "Next"]
Next: TypeAlias = (
    "Open | Say | Press | Copy | Close | Restart | Hold | Quit | Later | list[Next] | None"
)


class Mode:
    clock_runs = False
    uses_clicks = False
    mutes_the_wheel = False  # Unless it reports the pointer, a terminal sends the wheel as arrows.
    footer_lines = 1
    letters_steer = False  # The four steering letters act as the arrows.
    takes_text = False  # Its keys are characters, whatever their place on the keyboard.

    def __init__(self, game: Game, window: Window) -> None:
        self.game, self.window = game, window

    def close(self) -> Next:
        return Close()

    def closed(self) -> None:
        """Stop any work that this mode started."""

    def meaning(self, key: str) -> str:
        """The key as the key table knows it."""
        if self.takes_text:
            return key
        if self.letters_steer and (arrow := self.window.letters.arrow(key)):
            return arrow
        commands = {new: own for own, new in self.window.letters.moved_in(type(self)).items()}
        return commands.get(by_place(key).lower(), by_place(key))

    def shown(self, key: str) -> str:
        """The reverse, for the footer and the help."""
        return self.window.letters.moved_in(type(self)).get(key, key)

    def remark_on(self, key: str) -> Next:
        """After a key has done its work."""
        return None

    def ignores(self, key: str) -> bool:
        return False

    def other_key(self, key: str) -> Next:
        """A key that the key table does not give this mode."""
        if key.isascii():
            return None
        return Say(tr("An input method is taking the keys. Switch it off, or use the arrows."))

    def paste(self, text: str) -> Next:
        """Only for a mode that `takes_text`."""
        return None

    def click(self, click: Click) -> Next:
        return None

    def tick(self) -> Next:
        """Catch up with the clock, or with an answer that has arrived."""
        return None

    def wake_in(self) -> float:
        return NEVER

    def header(self) -> Row | None:
        """None leaves it to the mode below, as it does for `body`."""
        return round_header(self.game, self.window.look, self.window.now, self.window.width)

    def needs_the_headers_line(self) -> bool:
        return False

    def body(self, height: int) -> list[Row] | None:
        return None

    def status(self, notices: list[Row]) -> list[Row]:
        """The lines between the maze and the footer, which must include `notices`."""
        return notices

    def line_to_post(self) -> str:
        return self.game.view.line_to_post(self.window.look.emoji)

    def round_scene(self) -> Scene:
        """The maze with the mouse and its trail."""
        played, view = self.game.round, self.game.view
        trail, route = view.trail(), played.finder.shortest.answer()

        def floor(tile: Pos) -> Tile | None:
            return Tile("floor", "ribbon", trail[tile]) if tile in trail else None

        return Scene(
            played.maze,
            played.mouse,
            view.pieces(self.window.now),
            floor,
            view.fog(),
            goal=route.end if route else played.maze.exits[0],
            palette=view.scenery() % ALARM,
            ice=self.game.working_copy.document.pieces.ice,
            is_chequered=view.is_a_board,
            mutes_walls=view.is_a_board,
            hides_buried_walls=view.is_a_board,
        )


class Passing(Mode):
    """A question or the like, which keeps the header below it and gives way to another."""

    def header(self) -> Row | None:
        return None
