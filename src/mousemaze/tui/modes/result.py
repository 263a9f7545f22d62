"""The end of a round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mousemaze.game.game import Win
from mousemaze.game.runs import stars
from mousemaze.maze import Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import duration, move_count, sentences
from mousemaze.tui import theme
from mousemaze.tui.keys import STEERING_KEYS, Binding
from mousemaze.tui.modes.base import Mode
from mousemaze.tui.rows import Row, Span

if TYPE_CHECKING:
    from mousemaze.tui.app import App

# A steering key is a leftover if it comes this soon after the end, or after another leftover.
# The first spell outlasts the pause that a keyboard makes before it repeats a held key.
_FIRST_DEAF_SPELL, _NEXT_DEAF_SPELL = 0.7, 0.25


class Result(Mode):
    keys = "result"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._deaf_until = app.now + _FIRST_DEAF_SPELL

    def ignores(self, key: str) -> bool:
        if key.lower() not in STEERING_KEYS or self.app.now >= self._deaf_until:
            return False
        self._deaf_until = max(self._deaf_until, self.app.now + _NEXT_DEAF_SPELL)
        return True

    def bindings(self) -> list[Binding]:
        bindings = super().bindings()
        if self.game.cleared_level:
            bindings[0] = bindings[0]._replace(label=later("next level"))
        return bindings

    def body(self, height: int) -> list[Row]:
        scene = self.round_scene()._replace(fog=None)
        if not self.game.win and (signposts := self.game.survey.signposts()):
            trail = scene.floor

            def floor(tile: Pos) -> Span | None:
                return theme.ARROWS.get(signposts.at(tile)) or trail(tile)

            scene = scene._replace(floor=floor)
        return self.app.draw_scene(scene, height)

    def status(self, notices: list[Row]) -> list[Row]:
        rows = self._won(self.game.win) if self.game.win else self._lost()
        if command := self._replay_command():
            rows += self.lines(tr("Replay: {command}", command=command), "faint")
        return notices + rows

    def _won(self, win: Win) -> list[Row]:
        run, best = win.run, win.best_before
        headline = tr("You made it!") + " " + self.app.look.star * stars(run.moves, run.shortest)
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
        return self.lines(f"{headline}  {figures}", "good") + self.lines(sentences(*verdicts))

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
        return self.lines(f"{tr('Time is up!')}  {detail}", "bad")

    def _replay_command(self) -> str | None:
        game = self.game
        if game.recipe is None:
            return None
        words = ["mousemaze play", game.recipe.options()]
        # Left out, the difficulty would be whatever the friend last chose.
        words.append(f"--difficulty {game.difficulty}")
        if game.plan.time_limit:
            words.append(f"--time {game.plan.time_limit}".removesuffix(".0"))
        return " ".join(words)
