"""The end of a round or a chase, told on a banner across the maze."""

from dataclasses import replace
from random import Random

from mousemaze.game.game import Game
from mousemaze.game.round import Outcome, Result
from mousemaze.maze import OPPOSITE, Pos, walk
from mousemaze.text.language import tr
from mousemaze.tui import theme
from mousemaze.tui.events import STEERING_KEYS
from mousemaze.tui.modes.base import NEVER, Mode
from mousemaze.tui.rows import Row, Span, centred
from mousemaze.tui.theme import Tile
from mousemaze.tui.window import Window

# A steering key that comes this soon after the end, or after another ignored one, is taken to be
# still held down. The first wait is longer than a keyboard's pause before it repeats a key.
_FIRST_DEAF_SPELL, _NEXT_DEAF_SPELL = 0.7, 0.25
_CELEBRATION_SECONDS, _FRAME = 1.2, 0.08
_MOST_TILES_LIT = 3000

_CONFETTI_STYLES = ("good", "warning", "key", "bad")
_CONFETTI_CHANGES = 15


class Ending(Mode):
    def __init__(self, game: Game, window: Window, result: Result) -> None:
        super().__init__(game, window)
        self._result, self._ended = result, window.now
        self._deaf_until = window.now + _FIRST_DEAF_SPELL

    def ignores(self, key: str) -> bool:
        if key.lower() not in STEERING_KEYS or self.window.now >= self._deaf_until:
            return False
        self._deaf_until = max(self._deaf_until, self.window.now + _NEXT_DEAF_SPELL)
        return True

    @property
    def _celebrated(self) -> float:
        """How much of the celebration is over, from 0 to 1."""
        return min(1, (self.window.now - self._ended) / _CELEBRATION_SECONDS)

    def wake_in(self) -> float:
        return _FRAME if self._result.is_happy and self._celebrated < 1 else NEVER

    def body(self, height: int) -> list[Row]:
        game, window = self.game, self.window
        scene = replace(self.round_scene(), fog=None)
        signposts = game.route_finder.signposts() if self._result.shows_route else None
        lit, trail = self._lit_tiles(), scene.floor

        def floor(tile: Pos) -> Tile | None:
            arrow = theme.ARROWS.get(signposts.at(tile)) if signposts else None
            return theme.SPARKLE if tile in lit else arrow or trail(tile)

        board = window.draw(replace(scene, floor=floor), height)
        text = centred(self._news(), 0, window.width)
        edge = (
            confetti(window.width, self._celebrated)
            if self._result.is_happy
            else rule(window.width)
        )
        mouse_line = window.board.line_of(game.round.mouse)
        return lay_over(board, [edge, *text, edge], height, mouse_line)

    def _lit_tiles(self) -> set[Pos]:
        """After a win the trail lights up, back from the exit."""
        played = self.game.round
        lit = int(min(len(played.steps), _MOST_TILES_LIT) * self._celebrated)
        if played.outcome is not Outcome.WON or not lit:
            return set()
        back = (OPPOSITE[step] for step in reversed(played.steps[-lit:]))
        return set(walk(played.mouse, back))

    @property
    def _stars(self) -> str:
        return self.window.look.star * self._result.stars

    def _news(self) -> list[Span]:
        headline, tone = self._result.headline
        return [(f"{headline} {self._stars}".rstrip(), tone), *self._result.lines]

    def status(self, notices: list[Row]) -> list[Row]:
        if share := self._result.share:
            return notices + self.window.lines(share.format(stars=self._stars), "strong")
        if command := self._result.command:
            return notices + self.window.lines(tr("Replay: {command}", command=command), "faint")
        return notices


def rule(columns: int) -> Row:
    return [("-" * columns, "faint")]


def confetti(columns: int, done: float) -> Row:
    """It glitters while `done` goes from 0 to 1, and then lies still."""
    chance = Random(int(done * _CONFETTI_CHANGES))
    scraps = range(columns // 2)
    return [(" " + chance.choice("*+.'~"), chance.choice(_CONFETTI_STYLES)) for _ in scraps]


def lay_over(board: list[Row], banner: list[Row], height: int, mouse_line: int) -> list[Row]:
    """Just above the mouse, where the eye is, or else just below it, and never on it."""
    banner = banner if len(banner) < height else banner[1:-1][:height]
    top = mouse_line - 1 - len(banner)
    if top < 0:
        top = mouse_line + 3
    top = max(0, min(top, height - len(banner)))
    board = board + [[]] * (height - len(board))
    return [*board[:top], *banner, *board[top + len(banner) :]]
