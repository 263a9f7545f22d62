"""The end of a round."""

from dataclasses import replace

from mousemaze.game.game import Game, Win
from mousemaze.game.runs import stars
from mousemaze.maze import Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import duration, move_count, sentences
from mousemaze.tui import theme
from mousemaze.tui.events import STEERING_KEYS
from mousemaze.tui.modes.base import Mode
from mousemaze.tui.rows import Row, Span
from mousemaze.tui.window import Window

# A steering key that comes this soon after the end, or after another ignored one, is taken to be
# still held down. The first wait is longer than a keyboard's pause before it repeats a key.
_FIRST_DEAF_SPELL, _NEXT_DEAF_SPELL = 0.7, 0.25


class Result(Mode):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._deaf_until = window.now + _FIRST_DEAF_SPELL

    def ignores(self, key: str) -> bool:
        if key.lower() not in STEERING_KEYS or self.window.now >= self._deaf_until:
            return False
        self._deaf_until = max(self._deaf_until, self.window.now + _NEXT_DEAF_SPELL)
        return True

    def relabel(self, label: str) -> str:
        return later("next level") if label == "new maze" and self.game.cleared_level else label

    def body(self, height: int) -> list[Row]:
        scene = replace(self.round_scene(), fog=None)
        if not self.game.win and (signposts := self.game.survey.signposts()):
            trail = scene.floor

            def floor(tile: Pos) -> Span | None:
                return theme.ARROWS.get(signposts.at(tile)) or trail(tile)

            scene = replace(scene, floor=floor)
        return self.window.draw(scene, height)

    def status(self, notices: list[Row]) -> list[Row]:
        rows = self._won(self.game.win) if self.game.win else self._lost()
        if command := self._replay_command():
            rows += self.window.lines(tr("Replay: {command}", command=command), "faint")
        return notices + rows

    def _won(self, win: Win) -> list[Row]:
        run, best = win.run, win.best_before
        headline = tr("You made it!") + " " + self.window.look.star * stars(run.moves, run.shortest)
        figures = tr(
            "{time} and {moves}; the shortest is {shortest}.",
            time=duration(run.seconds),
            moves=move_count(run.moves),
            shortest=f"{run.shortest:,}",
        )
        verdicts = [tr("Helped, so it sets no record.")] if self.game.round.helped else []
        if win.is_record:
            verdicts.append(tr("A new personal best!"))
        if best:
            old = {"moves": move_count(best.moves), "time": duration(best.seconds)}
            verdicts.append(
                tr("It was {moves} in {time}.", **old)
                if win.is_record
                else tr("Your best is {moves} in {time}.", **old)
            )
        return self.window.lines(f"{headline}  {figures}", "good") + self.window.lines(
            sentences(*verdicts)
        )

    def _lost(self) -> list[Row]:
        shortest = self.game.survey.shortest
        if not shortest.done:
            detail = tr("Looking for a route...")
        elif route := shortest.result():
            detail = tr(
                "The arrows show the shortest route: {moves}.", moves=move_count(route.moves)
            )
        else:
            detail = tr("This maze has no route. Press e to edit it.")
        return self.window.lines(f"{tr('Time is up!')}  {detail}", "bad")

    def _replay_command(self) -> str | None:
        game = self.game
        if game.open_maze.recipe is None:
            return None
        words = ["mousemaze play", game.open_maze.recipe.options()]
        # Left out, the difficulty would be whatever the friend last chose.
        words.append(f"--difficulty {game.difficulty}")
        if game.open_maze.plan.time_limit:
            words.append(f"--time {game.open_maze.plan.time_limit}".removesuffix(".0"))
        return " ".join(words)
