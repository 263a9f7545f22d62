"""What the screen shows of a race."""

from mousemaze.game.levels import group_of
from mousemaze.game.race.rules import Race
from mousemaze.game.view import Icons, TimedView
from mousemaze.maze import Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import difficulty_name, move_count

_GHOST_FRAME = 0.1  # seconds; the ghost is redrawn no oftener, to spare the processor


class RaceView(TimedView[Race]):
    def pieces(self, now: float) -> dict[Pos, str]:
        race = self.round
        if not (race.under_way and race.ghost):
            return super().pieces(now)
        tile = race.ghost.tile(race.stopwatch.read(now))
        is_hidden = race.maze.is_exit(tile) or (race.fog and tile not in race.fog.seen)
        return ({} if is_hidden else {tile: "ghost"}) | super().pieces(now)

    def scenery(self) -> int:
        return group_of(self.round.course.level or 1)

    def wake_in(self, now: float) -> float:
        wait, ghost, stopwatch = super().wake_in(now), self.round.ghost, self.round.stopwatch
        if ghost and stopwatch.since is not None:
            return min(wait, max(_GHOST_FRAME, ghost.next_move_in(stopwatch.read(now))))
        return wait

    def tally(self) -> str:
        return move_count(self.round.moves) + self._to_beat()

    def names(self) -> list[str]:
        race, opened = self.round, self.round.working_copy
        if race.level:
            name = tr("Level {n}", n=race.level)
        else:
            name = opened.title or opened.name or f"{race.maze.rows}x{race.maze.cols}"
        details = [] if race.difficulty == "normal" else [difficulty_name(race.difficulty)]
        return [self._marked_if_unsaved(name), *details]

    def advice(self, icons: Icons) -> tuple[list[str], str]:
        ghost = self.round.ghost
        if self.round.started:
            return [], "plain"
        if ghost is None:
            goal = tr("Get {mouse} to {exit} in time.", **icons)
        elif ghost.is_own_best:
            goal = tr("Race the ghost of your best run to {exit}.", **icons)
        else:
            goal = tr("Race the ghost that came with this maze to {exit}.", **icons)
        return [goal, tr("The clock starts when you move.")], "plain"

    def onward_label(self) -> str:
        course = self.round.course
        if course.is_cleared:
            return later("next level")
        return super().onward_label() if course.level or course.recipe else later("your level")

    def command(self) -> str:
        race = self.round
        if not race.recipe:
            return ""
        # Left out, the difficulty would be whatever the friend last chose.
        words = ["mousemaze play", race.recipe.options(), f"--difficulty {race.difficulty}"]
        if race.set_limit:
            words.append(f"--time {race.set_limit}".removesuffix(".0"))
        return " ".join(words)
