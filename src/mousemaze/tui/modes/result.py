"""The end of a round or a chase, told on a banner across the maze."""

from dataclasses import replace
from random import Random

from mousemaze.game.chase.rules import score
from mousemaze.game.game import Game
from mousemaze.game.race import ChaseEnd, Win
from mousemaze.game.records.bests import stars
from mousemaze.game.round import Outcome
from mousemaze.maze import OPPOSITE, Pos, walk
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import difficulty_name, duration, move_count, sentences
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


class Result(Mode):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._ended = window.now
        self._deaf_until = window.now + _FIRST_DEAF_SPELL

    def ignores(self, key: str) -> bool:
        if key.lower() not in STEERING_KEYS or self.window.now >= self._deaf_until:
            return False
        self._deaf_until = max(self._deaf_until, self.window.now + _NEXT_DEAF_SPELL)
        return True

    def relabel(self, label: str) -> str:
        if label == "new maze" and self.game.cleared_level:
            return later("next level")
        return super().relabel(label)

    @property
    def _celebrated(self) -> float:
        """How much of the celebration is over, from 0 to 1."""
        return min(1, (self.window.now - self._ended) / _CELEBRATION_SECONDS)

    @property
    def _is_happy(self) -> bool:
        return bool(self.game.win or (self.game.chase_end and self.game.chase_end.beat_best))

    def wake_in(self) -> float:
        return _FRAME if self._is_happy and self._celebrated < 1 else NEVER

    def body(self, height: int) -> list[Row]:
        game, window = self.game, self.window
        scene = replace(self.round_scene(), fog=None)
        signposts = None if game.win or game.stage else game.route_finder.signposts()
        lit, trail = self._lit_tiles(), scene.floor

        def floor(tile: Pos) -> Tile | None:
            arrow = theme.ARROWS.get(signposts.at(tile)) if signposts else None
            return theme.SPARKLE if tile in lit else arrow or trail(tile)

        board = window.draw(replace(scene, floor=floor), height)
        text = centred(self._news(), 0, window.width)
        edge = confetti(window.width, self._celebrated) if self._is_happy else rule(window.width)
        mouse_line = window.board.line_of(game.round.mouse)
        return lay_over(board, [edge, *text, edge], height, mouse_line)

    def _lit_tiles(self) -> set[Pos]:
        """After a win the trail lights up, back from the exit."""
        played = self.game.round
        lit = int(min(len(played.steps), _MOST_TILES_LIT) * self._celebrated)
        if not self.game.win or not lit:
            return set()
        back = (OPPOSITE[step] for step in reversed(played.steps[-lit:]))
        return set(walk(played.mouse, back))

    def _news(self) -> list[Span]:
        game = self.game
        if game.win:
            return self._won(game.win)
        return self._chase_over(game.chase_end) if game.chase_end else self._lost()

    def _won(self, win: Win) -> list[Span]:
        run, best = win.run, win.best_before
        figures = tr(
            "{time} and {moves}; the shortest is {shortest}.",
            time=duration(run.seconds),
            moves=move_count(run.moves),
            shortest=f"{run.shortest:,}",
        )
        news = [(f"{tr('You made it!')} {self._stars(win)}", "good"), (figures, "plain")]
        if self.game.round.helped:
            news.append((tr("Helped, so it sets no record."), "plain"))
        if best:
            old = {"moves": move_count(best.moves), "time": duration(best.seconds)}
            beaten = sentences(tr("A new personal best!"), tr("It was {moves} in {time}.", **old))
            standing = tr("Your best is {moves} in {time}.", **old)
            news.append((beaten, "warning") if win.beat_best else (standing, "plain"))
        elif win.gained_stars:
            news.append((tr("Your most stars yet on this level!"), "warning"))
        if (ghost := self.game.ghost) and not ghost.is_own_best:
            raced = {"moves": move_count(ghost.moves), "time": duration(ghost.seconds)}
            news.append((tr("The ghost took {moves} in {time}.", **raced), "plain"))
        return news

    def _stars(self, win: Win) -> str:
        return self.window.look.star * stars(win.run.moves, win.run.shortest)

    def _lost(self) -> list[Span]:
        shortest = self.game.route_finder.shortest
        if not shortest.done:
            detail = tr("Looking for a route...")
        elif route := shortest.result():
            moves = move_count(route.moves)
            detail = tr("The arrows show the shortest route: {moves}.", moves=moves)
        else:
            detail = tr("This maze has no route. Press e to edit it.")
        return [(tr("Time is up!"), "bad"), (detail, "plain")]

    def _chase_over(self, end: ChaseEnd) -> list[Span]:
        caught = self.game.round.outcome is Outcome.CAUGHT
        stage, points = end.stage, score(end.stage)
        figures = tr(
            "Score {score}. Stages cleared: {stages}. Crumbs: {crumbs}.",
            score=points,
            stages=stage.number - 1,
            crumbs=stage.eaten,
        )
        news = [
            (tr("The cat got you!") if caught else tr("Time is up!"), "bad"),
            (figures, "strong"),
        ]
        if self.game.round.helped:
            news.append((tr("Helped, so it sets no record."), "plain"))
        if end.beat_best:
            old = tr("It was {score}.", score=end.best_before)
            news.append((sentences(tr("A new personal best!"), old), "warning"))
        elif best := self.game.records.bests.chase:
            news.append((tr("Your best so far is {score}.", score=best.score), "plain"))
        return news

    def status(self, notices: list[Row]) -> list[Row]:
        if line := self._daily_line():
            return notices + self.window.lines(line, "strong")
        if command := self._replay_command():
            return notices + self.window.lines(tr("Replay: {command}", command=command), "faint")
        return notices

    def _daily_line(self) -> str | None:
        """The result of today's maze, to paste to a friend."""
        game, recipe = self.game, self.game.working_copy.recipe
        if not (game.win and recipe and recipe.day):
            return None
        parts = [duration(game.win.run.seconds), move_count(game.win.run.moves)]
        parts += [difficulty_name(game.difficulty)] * (game.difficulty != "normal")
        parts += [tr("helped")] * game.round.helped
        parts.append(tr("streak {n}", n=game.records.bests.days_in_a_row()))
        return f"mousemaze {recipe.day} {self._stars(game.win)} {', '.join(parts)}"

    def _replay_command(self) -> str | None:
        game, opened = self.game, self.game.working_copy
        if game.stage:
            return f"mousemaze --chase --seed {game.stage.seed}"
        if opened.recipe is None:
            return None
        words = ["mousemaze play", opened.recipe.options()]
        # Left out, the difficulty would be whatever the friend last chose.
        words.append(f"--difficulty {game.difficulty}")
        if game.time_limit:
            words.append(f"--time {game.time_limit}".removesuffix(".0"))
        return " ".join(words)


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
