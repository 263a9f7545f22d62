"""A line of typed text."""

from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.maze import MazeError
from mousemaze.text.width import clip_left, printable, width
from mousemaze.tui.modes.base import Close, Next, Passing, Say
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window

_MAX_LENGTH = 4096


class Prompt(Passing):
    takes_text = True

    def __init__(self, game: Game, window: Window, question: str, default: str = "") -> None:
        """`default` shows faintly until something is typed, and Enter alone takes it."""
        super().__init__(game, window)
        self._question, self.default = question, default
        self.text = ""

    def other_key(self, key: str) -> None:
        # Named keys, such as "left", are longer than one character.
        if len(key) == 1 and printable(key) == key and len(self.text) < _MAX_LENGTH:
            self.edit(self.text + key)

    def paste(self, text: str) -> None:
        one_line = " ".join(text[:_MAX_LENGTH].strip().splitlines())
        self.edit((self.text + printable(one_line))[:_MAX_LENGTH])

    def erase(self) -> None:
        self.edit((self.text or self.default)[:-1])
        self.default = ""

    def clear(self) -> None:
        self.edit("")
        self.default = ""

    def edit(self, text: str) -> None:
        self.text = text

    def status(self, notices: list[Row]) -> list[Row]:
        question = f" {self._question} "
        room = max(4, self.window.width - width(question) - 2)
        text = clip_left(printable(self.text or self.default), room)
        line = [(question, "strong"), (text, "plain" if self.text else "faint"), (" ", "caret")]
        return [*notices, line]


class ValuePrompt(Prompt):
    """Asks until `use` takes the answer without a MazeError."""

    def __init__(
        self,
        game: Game,
        window: Window,
        question: str,
        default: str,
        advice: str,
        use: Callable[[str], Next],
    ) -> None:
        super().__init__(game, window, question, default)
        self._advice, self._use = advice, use

    def accept(self) -> Next:
        try:
            return [Close(), self._use(self.text.strip() or self.default)]
        except MazeError as error:
            return Say(str(error), "bad")

    def status(self, notices: list[Row]) -> list[Row]:
        return super().status(notices or self.window.lines(self._advice, "faint"))
