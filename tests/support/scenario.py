"""The game driven in this process: keys in, frame out."""

import re
import time
from datetime import date, datetime

from helpers import BEND, ROOT, maze_of

from mousemaze import shortest_route
from mousemaze.files.document import Document
from mousemaze.files.native import read_native
from mousemaze.game.daily.way import Daily
from mousemaze.game.game import Game
from mousemaze.game.levels import Recipe
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.player import Player
from mousemaze.game.puzzles.solver import solve
from mousemaze.game.puzzles.stock import Made, as_made
from mousemaze.game.race.rules import generated
from mousemaze.game.records.file import data_folder
from mousemaze.game.recovery import Recovery
from mousemaze.game.way import Choice
from mousemaze.game.ways import open_records
from mousemaze.solve.grid import no_poll
from mousemaze.text.language import tr
from mousemaze.tui import theme
from mousemaze.tui.app import App
from mousemaze.tui.events import Click
from mousemaze.tui.modes.load import Busy
from mousemaze.tui.modes.prompts import Confirm

MONDAY = date(2027, 3, 1)  # number 60
ARROWS = {"r": "right", "d": "down", "l": "left", "u": "up", ".": " "}


class Scenario:
    def __init__(
        self,
        maze=BEND,
        time=None,
        difficulty="normal",
        size=(24, 80),
        look=theme.ASCII,
        zoom=1,
        letters="wasd",
        today=MONDAY,
    ):
        """Tiles stay small unless `zoom` allows more, so that a test can spell out a row."""
        self.now, self.today = 1000.0, today
        player = Player(open_records(), lambda: datetime.combine(self.today, datetime.min.time()))
        self.is_patient = True  # waits for a maze that is slow to open
        if isinstance(maze, date):
            to_play = Daily().start(Choice(day=maze), player, no_poll)
        elif isinstance(maze, MazeToPlay):
            to_play = maze
        elif isinstance(maze, Recipe):
            to_play = generated(maze)
        else:
            to_play = MazeToPlay(Document(maze_of(maze) if isinstance(maze, str) else maze))
        self.game = Game(player, to_play, difficulty, time)
        self.app = App(
            self.game, look._replace(largest_zoom=zoom), lambda: self.now, letters=letters
        )
        self.app.resize(*size)

    def press(self, *keys):
        for key in keys:
            self.app.press(key)
            while self.is_patient and isinstance(self.app.mode, Busy):
                time.sleep(0.005)
                self.app.tick()

    def edit(self, *keys):
        """Open the editor, even if it asks, bring the cursor to the mouse, and press the keys."""
        self.press("e")
        if isinstance(self.app.mode, Confirm):
            self.press("y")
        row, col = map(int, re.search(r"\((\d+), (\d+)\)", self.lines[0]).groups())
        goal = self.game.maze.start if self.game.working_copy.document.pieces else self.mouse
        down, right = goal[0] - row, goal[1] - col
        self.press(*["down"] * down, *["up"] * -down, *["right"] * right, *["left"] * -right, *keys)

    def type(self, text):
        self.press(*text)

    def walk(self, steps, pace=0.0):
        for step in steps:
            self.press(ARROWS[step])
            self.now += pace

    def dash(self, *keys):
        """Press the keys, Space by default, and let time pass until the mouse stands still."""
        self.press(*keys or " ")
        while self.game.round.is_dashing:
            self.wait(0.01)

    def win(self, pace=0.1):
        self.walk(shortest_route(self.game.maze).steps, pace)
        self.wait(1)

    def point(self, kind, tile):
        """Use the pointer on a tile, wherever that is drawn."""
        self.app.frame()
        window = self.app.window
        places = ((y, x) for y in range(window.height) for x in range(window.width))
        y, x = next(place for place in places if window.board.tile_at(*place) == tile)
        self.press(Click(kind, y + 1, x))

    def wait(self, seconds):
        self.now += seconds
        self.app.tick()

    def until(self, text):
        """Wait, in real time, for background work to put `text` on screen."""
        give_up = time.monotonic() + 30
        while text not in self.screen:
            assert time.monotonic() < give_up, self.screen
            time.sleep(0.005)

    @property
    def lines(self):
        self.app.tick()
        return ["".join(text for text, _ in row) for row in self.app.frame()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def board(self):
        return "\n".join(self.lines[1:-2])

    @property
    def footer(self):
        return " ".join(self.lines[-self.app.mode.footer_lines :])

    @property
    def mouse(self):
        return self.game.round.mouse

    @property
    def time_left(self):
        return self.game.round.time_left(self.now)


def folder():
    return data_folder() / "recovery"


def left_by(game):
    """End it as a signal would."""
    recovery = Recovery(folder())
    recovery.finish(game.game, game.now, on_purpose=False)
    del recovery  # and with it its lock
    return Recovery(folder()).find(None)


def easy_seven():
    """A generated puzzle, without the wait for it."""
    document = read_native((ROOT / "tests/frozen/puzzle-seed-7-easy.txt").read_text())
    return as_made(document, Made(7, "easy"))


def begun(game, moves=2):
    """With the first moves of a puzzle's shortest solution made, or with None all of them."""
    game.walk(solve(game.game.round.puzzle._replace(start=game.game.round.state))[:moves])
    return game


def solved(game):
    begun(game, None).wait(2)
    game.until(tr("Solved!"))
    game.wait(2)
    return game


def hinted(game):
    game.press("h")
    while game.game.is_seeking_a_hint:
        time.sleep(0.001)
        game.app.tick()
    return game
