"""A whole way to play: gather every crumb, and then reach the cheese, in as few moves as you can.

docs/architecture.md walks through it, and says how to plug it in. Some things to try next:

1. Add `undo` to the round, and `offers = Offer.UNDO` to the view.
2. Show the fewest moves that could win. Which search finds them, and what is its state?
3. Let `--seed` also choose how many crumbs there are.
"""

from mousemaze.files.document import Document
from mousemaze.files.keys import STEPS, YES
from mousemaze.game.levels import fresh_seed
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.records.kinds import NUMBER, Kind
from mousemaze.game.round import Act, Outcome, Result, Round, Setting
from mousemaze.game.steering import Repeats
from mousemaze.game.view import Icons, View
from mousemaze.game.way import Choice, Way
from mousemaze.generation.generate import generate
from mousemaze.maze import Pos, beside
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import move_count

FEWEST = Kind[int]("crumbs", NUMBER, lambda moves: (None, int(moves)), better=min)


def pantry(seed: int) -> MazeToPlay:
    return MazeToPlay(Document(generate(9, 15, seed=seed, loops=60)), way=f"crumbs {seed}")


class Gathering(Round):
    refusals = {Act.EDIT: later("The pantry cannot be changed.")}

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        places = [(row, col) for row in (1, 7) for col in (3, 7, 11)]
        self.crumbs, self.steps = set(filter(self.maze.is_open, places)), ""

    def steer(self, direction: str, repeats: Repeats, now: float) -> None:
        self._step(direction)

    def _step(self, direction: str) -> None:
        there = beside(self.mouse, direction)
        is_shut = self.crumbs and self.maze.is_exit(there)
        if self.maze.is_open(there) and not (is_shut or self.outcome):
            self.mouse, self.facing, self.started = there, direction, True
            self.steps, self.moves = self.steps + direction, self.moves + 1
            self.crumbs.discard(there)
            self.outcome = Outcome.WON if self.maze.is_exit(there) else None

    def saved(self, now: float) -> Progress:
        return {"steps": "" if self.outcome else self.steps, "helped": self.helped}

    def resume(self, saved: Progress) -> None:
        self.helped = saved.get("helped", False)
        for direction in saved.get("steps", ""):
            self._step(direction)

    def conclude(self, now: float) -> None:
        if not self.helped:
            self.player.records.add(FEWEST.of(self.moves))
        self.result = Result((tr("Not a crumb left!"), "good"), [(move_count(self.moves), "plain")])

    def onward(self, poll: Poll) -> MazeToPlay:
        return pantry(fresh_seed())


class GatheringView(View[Gathering]):
    def pieces(self, now: float) -> dict[Pos, str]:
        return dict.fromkeys(self.round.crumbs, "crumb") | super().pieces(now)

    def tally(self) -> str:
        return move_count(self.round.moves)

    def names(self) -> list[str]:
        return [tr("Crumbs")]

    def advice(self, icons: Icons) -> tuple[list[str], str]:
        return [tr("Crumbs to gather: {n}.", n=len(self.round.crumbs))], "plain"


class Crumbs(Way):
    name, option, key = "crumbs", "crumbs", "k"
    title = later("Crumbs")
    key_help = option_help = later("gather every crumb")
    saved_keys = {"steps": STEPS, "helped": YES}
    record_kinds = (FEWEST,)

    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay:
        return pantry(fresh_seed() if choice.seed is None else choice.seed)

    def begin(self, setting: Setting) -> GatheringView:
        return GatheringView(Gathering(setting))

    def summary(self, player: Player, star: str) -> str:
        return "".join(self.scores(player)) or tr("gather every crumb")

    def scores(self, player: Player) -> list[str]:
        fewest = player.records.get(FEWEST)
        return [tr("Every crumb in {moves}", moves=move_count(fewest))] if fewest else []
