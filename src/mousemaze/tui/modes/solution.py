"""Watching a puzzle being solved. The player's own position is left as it is."""

from collections.abc import Callable

from mousemaze.game.film import Film
from mousemaze.game.game import Game
from mousemaze.text.language import later, tr
from mousemaze.text.width import pad, width
from mousemaze.tui.chrome import heading
from mousemaze.tui.modes.base import BUSY, NEVER, Mode, Next, Open, Say
from mousemaze.tui.modes.prompts import Confirm
from mousemaze.tui.rows import Row, row_width, with_what_fits
from mousemaze.tui.window import Window

_SPEEDS = 0.5, 1, 2, 4, 8  # moves a second
_PAUSE = 1.5  # more seconds, at the start and at the key position
_MOVE_COLUMNS = 9
_FRAME, _LONGEST_MOVE = 1 / 30, 1.0  # seconds


def show_a_solution(mode: Mode) -> Next:
    """The player's own best if there is one, since that is no help."""
    game, window = mode.game, mode.window

    def show(film: Film) -> Next:
        return Open(Solution(game, window, film, is_own=False))

    if own := game.round.film(is_own=True):
        return Open(Solution(game, window, own, is_own=True))
    return _with_a_shortest(mode, show)


def _with_a_shortest(mode: Mode, show: Callable[[Film], Next]) -> Next:
    game, verdict = mode.game, mode.game.view.verdict()
    if verdict and verdict[1] != "good":
        return Say(*verdict)

    def go_on() -> Next:
        film = game.round.film(is_own=False)
        return film and show(film)

    if game.round.outcome:
        return go_on()
    return Open(Confirm(game, mode.window, game.view.watch_question(), go_on))


class Solution(Mode):
    def __init__(self, game: Game, window: Window, film: Film, is_own: bool) -> None:
        super().__init__(game, window)
        self._speed, self._has_own = _SPEEDS.index(2), is_own
        self._show(film, is_own)

    def _show(self, film: Film, is_own: bool) -> None:
        self._film, self._is_own, self._playing = film, is_own, True
        self._moves, self._since, self._is_moving = 0, self.window.now, False

    def closed(self) -> None:
        self._film.key_move.cancel()

    @property
    def _key_move(self) -> int | None:
        return self._film.key_move.answer() or None

    def _go_to(self, moves: int) -> None:
        moves = max(0, min(moves, len(self._film.moves)))
        self._is_moving = moves == self._moves + 1
        self._moves, self._since = moves, self.window.now
        self._playing &= moves < len(self._film.moves)

    def play_or_pause(self) -> None:
        self._playing = not self._playing
        self._go_to(0 if self._moves == len(self._film.moves) else self._moves)

    def step(self, moves: int) -> None:
        self._playing = False
        self._go_to(self._moves + moves)

    def jump(self, to_the_end: bool) -> None:
        self.step(len(self._film.moves) * (1 if to_the_end else -1))

    def change_speed(self, change: int) -> None:
        self._speed = max(0, min(self._speed + change, len(_SPEEDS) - 1))

    def switch(self) -> Next:
        if self._is_own:
            return _with_a_shortest(self, lambda film: self._show(film, is_own=False))
        if own := self.game.round.film(is_own=True):
            self._show(own, is_own=True)
        return None

    def has_another(self) -> bool:
        return self._has_own

    def other_label(self) -> str:
        return later("shortest (no stars)") if self._is_own else later("your best")

    @property
    def _next_move_at(self) -> float:
        pause = _PAUSE if self._moves in (0, self._key_move) else 0
        return self._since + 1 / _SPEEDS[self._speed] + pause

    def tick(self) -> None:
        if self._playing and self.window.now >= self._next_move_at:
            self._go_to(self._moves + 1)

    def wake_in(self) -> float:
        if self._is_moving and self.window.now - self._since < _LONGEST_MOVE:
            return _FRAME
        wait = max(0, self._next_move_at - self.window.now) if self._playing else NEVER
        return wait if self._film.key_move.done else min(wait, BUSY)

    def header(self) -> Row:
        row, last = heading(self._film.title), len(self._film.moves)
        place = tr("move {n} of {last}", n=self._moves, last=last)
        speed = tr("{n} moves/s", n=_SPEEDS[self._speed])
        parts = [place, speed] if self._playing else [place, tr("(paused)"), speed]
        return with_what_fits(row, parts, self.window.width)

    def body(self, height: int) -> list[Row]:
        film, key = self._film, self._key_move or 0
        pieces = film.pieces(
            self._moves, self.window.now - self._since if self._is_moving else NEVER
        )
        mouse = next(tile for tile, piece in pieces.items() if piece.startswith("mouse"))
        faint = film.pieces(key, NEVER) if self._moves < key else {}
        scene = self.round_scene()._replace(focus=mouse, pieces=pieces, faint=faint)
        return self.window.draw(scene, height)

    def status(self, notices: list[Row]) -> list[Row]:
        if notices:
            return notices
        if self._moves == self._key_move:
            return self.window.lines(tr("This is the key position."), "warning")
        last_move = self._film.moves[self._moves - 1] if self._moves else ""
        row = [(" ", "plain"), *self._track(), (pad("  " + last_move, _MOVE_COLUMNS), "plain")]
        legend = f"{self.window.look.sign('key position')} {tr('the key position')}"
        has_room = row_width(row) + width(legend) < self.window.width
        return [[*row, (legend, "faint")] if self._key_move and has_room else row]

    def _track(self) -> Row:
        """How far the film has come, and where its key position is."""
        last, sign = len(self._film.moves), self.window.look.sign
        cells = min(last, self.window.width - _MOVE_COLUMNS - 1)
        track = [
            (sign("time"), "good")
            if cell * last < self._moves * cells
            else (sign("no time"), "faint")
            for cell in range(cells)
        ]
        if key := self._key_move:
            track[(key - 1) * cells // last] = sign("key position"), "warning"
        return track
