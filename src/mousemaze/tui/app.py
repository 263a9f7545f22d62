"""The game as the screen sees it: keys in, a frame out. No terminal is needed to drive it."""

import time
from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.generation.generate import MIN_SIDE
from mousemaze.maze import MAX_SIDE
from mousemaze.text.language import tr
from mousemaze.tui.board import Board, Scene
from mousemaze.tui.chrome import footer
from mousemaze.tui.commands import Commands
from mousemaze.tui.keys import Click, binding_for
from mousemaze.tui.modes.base import BUSY, Mode
from mousemaze.tui.modes.play import Play
from mousemaze.tui.modes.result import Result
from mousemaze.tui.rows import Row, Span, centred, clip_row, paragraph
from mousemaze.tui.theme import Look

MIN_HEIGHT, MIN_WIDTH = 7, 20
_IDLE_SECONDS = 1.0


def _board_size(height: int, width: int) -> tuple[int, int]:
    """The rows and columns of tiles that a window has room for."""
    return height - 2 - _footer_lines(height), width // 2


def fitting_size(height: int, width: int) -> tuple[int, int]:
    """The largest maze that fits a window. Odd sizes look best."""
    rows, cols = (min(MAX_SIDE, max(MIN_SIDE, n - 1 | 1)) for n in _board_size(height, width))
    return rows, cols


def _footer_lines(height: int) -> int:
    return 2 if height >= 16 else 1


class App:
    """A stack of modes. The bottom one is Play or Result, and the top one gets the keys."""

    def __init__(self, game: Game, look: Look, clock: Callable[[], float] = time.monotonic) -> None:
        self.game, self.look, self._clock = game, look, clock
        self.now = clock()
        self.height, self.width = 24, 80
        self.board = Board(look)
        self.commands = Commands(self)
        self.modes: list[Mode] = [Play(self)]
        self.notices: list[Span] = []  # shown until the next key
        self.held = False  # the player was interrupted, and the clock waits for their next key
        self.finished = False
        self.tick()

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    def open(self, mode: Mode) -> None:
        self.modes.append(mode)

    def close(self) -> None:
        self.modes.pop().closed()

    def close_all(self) -> None:
        """Back to a fresh view of the round."""
        while self.modes:
            self.close()
        self.open(Play(self))

    def say(self, text: str, style: str = "warning") -> None:
        self.notices.append((text, style))

    def resize(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        if self._too_small:
            self.hold()

    def fitting_size(self) -> tuple[int, int]:
        return fitting_size(self.height, self.width)

    def hold(self) -> None:
        self.held = True
        self.tick()

    @property
    def _too_small(self) -> bool:
        return self.height < MIN_HEIGHT or self.width < MIN_WIDTH

    def press(self, key: str | Click) -> None:
        self.tick()
        if key == "ctrl+c":
            self.finished = True
        elif self._too_small and key not in ("q", "Q") and self.mode.keys != "confirm":
            return  # Nobody can see what a key would do.
        elif isinstance(key, Click):
            self.mode.click(key)
        elif not self.mode.ignores(key):
            self.notices, self.held = [], self._too_small
            self._dispatch(key)
        self.tick()

    def _dispatch(self, key: str) -> None:
        binding = binding_for(self.mode.keys, key)
        if binding is None:
            self.mode.other_key(key)
        elif hasattr(self.mode, "on_" + binding.action):
            getattr(self.mode, "on_" + binding.action)(key.lower())
        else:
            getattr(self.commands, binding.action)()

    def tick(self) -> None:
        self.now = self._clock()
        game = self.game
        game.tick(self.now)
        wanted = Result if game.round.outcome else Play
        if not isinstance(self.modes[0], wanted):
            self.modes[0] = wanted(self)
            if len(self.modes) == 1:
                self.notices = []
        self.mode.tick()
        game.round.let_clock_run(self.mode.clock_runs and not self.held, self.now)
        if game.records.problem:
            self.say(game.records.problem)
            game.records.problem = None

    def wake_in(self) -> float:
        """Seconds until the frame may change with no key pressed."""
        return min(self.mode.wake_in(), BUSY if self.game.survey.busy else _IDLE_SECONDS)

    def frame(self) -> list[Row]:
        height, width, mode = self.height, self.width, self.mode
        if self._too_small:
            rows = centred([(tr("Window too small"), "warning")], height, width)
        else:
            keys = footer(mode.bindings(), width, _footer_lines(height))
            room = height - 1 - len(keys)
            notices = [row for notice in self.notices for row in paragraph(*notice, width)]
            status = mode.status(notices)[-(room - 1) :] or [[]]
            body = mode.body(room - len(status))
            body += [[]] * (room - len(status) - len(body))
            rows = [mode.header(), *body[: room - len(status)], *status, *keys]
        return [clip_row(row, width) for row in (rows + [[]] * height)[:height]]

    def draw_scene(self, scene: Scene, height: int, width: int | None = None) -> list[Row]:
        usual_height = _board_size(self.height, self.width)[0]
        return self.board.draw(scene, height, width or self.width, usual_height)
