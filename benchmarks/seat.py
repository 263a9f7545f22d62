"""A simulated player's seat at an 80x24 window: keys go in, and each costs a person's time."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from mousemaze.game.game import Game
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.player import Player
from mousemaze.game.timed_round import TimedRound
from mousemaze.game.ways import open_records
from mousemaze.maze import DIRECTIONS, Pos, beside
from mousemaze.tui import theme
from mousemaze.tui.app import App
from mousemaze.tui.events import ARROW_KEYS

KEY_SECONDS, TURN_SECONDS, FORK_SECONDS = 0.2, 0.1, 0.4
_ARROWS = {direction: key for key, direction in ARROW_KEYS.items()}


class Seat:
    def __init__(self, game: Game, chance: Random) -> None:
        self.game, self.chance, self.now = game, chance, 0.0
        self.app = App(game, theme.ASCII, lambda: self.now)
        self.floor: set[Pos] = set()  # the floor that the window has shown
        self.exit: Pos | None = None

    @property
    def round(self) -> TimedRound:
        return self.game.round

    def spend(self, seconds: float) -> None:
        self.now += seconds * self.chance.uniform(0.7, 1.3)
        self.app.tick()

    def look(self) -> None:
        """Take in what the window shows."""
        self.app.frame()
        rows, cols = self.app.window.board.in_view
        maze, fog = self.game.maze, self.round.fog
        for tile in ((row, col) for row in rows for col in cols):
            if maze.is_exit(tile):  # It shows even in fog.
                self.exit = tile
            if maze.is_open(tile) and (fog is None or tile in fog.seen):
                self.floor.add(tile)

    def study(self) -> None:
        """Before the first move, look round the overview until the same view comes back."""
        self.floor.clear()
        self.app.press("tab")
        views = []
        while True:
            self.look()
            if (view := self.app.window.board.in_view) in views:
                break
            views.append(view)
            self.app.press("z")
        self.app.press("tab")

    def distances(self, source: Pos, avoiding: Pos | None = None) -> dict[Pos, int]:
        """Over the floor that has been seen."""
        moves, queue = {source: 0}, [source]
        for here in queue:
            for near in (beside(here, way) for way in DIRECTIONS):
                if near in self.floor and near not in moves and near != avoiding:
                    moves[near] = moves[here] + 1
                    queue.append(near)
        return moves

    def go(self, way: str, dashing: bool) -> None:
        """One key, after the pause that a turn or a fork needs. A dash is watched to its end."""
        played, moves = self.round, self.round.moves
        at_fork = len(played.ways_on()) > 2
        turning = 0 if way == played.facing else TURN_SECONDS
        self.spend(KEY_SECONDS + turning + (FORK_SECONDS if at_fork else 0))
        self.app.press(f"shift+{_ARROWS[way]}" if dashing else _ARROWS[way])
        if dashing and played.moves == moves and self.round is played and not played.outcome:
            self.go(way, dashing=False)  # The game has said that the cat is too near for that.
        while played.is_dashing:
            self.now += played.next_dash_step_in(self.now) + 1e-9
            self.app.tick()


@contextmanager
def seated(to_play: MazeToPlay, difficulty: str, chance: Random) -> Iterator[Seat]:
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Player(open_records(Path(folder))), to_play, difficulty)
        try:
            yield Seat(game, chance)
        finally:
            game.close()
