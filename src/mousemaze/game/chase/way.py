"""The chase, as a way to play."""

from collections.abc import Sequence

from mousemaze.files.document import Document
from mousemaze.files.keys import TILE, TILES, Key, matching
from mousemaze.game.chase.rules import BEST_CHASE, Chase
from mousemaze.game.chase.stages import (
    LIVES,
    Carried,
    Entry,
    Stage,
    as_a_stage,
    first_stage,
    fresh_chase,
)
from mousemaze.game.chase.view import ChaseView
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.round import Setting
from mousemaze.game.timed_round import TIMED_KEYS, check_timed_round
from mousemaze.game.way import Choice, Way
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import position

_MOST_TILES = 5000  # The cat's searches are made for mazes that fit a window.


class ChaseWay(Way):
    """A chase is described by its seed: `chase 7`."""

    name, title, key, has_key_in_play = "chase", later("Chase"), "c", True
    key_help = later("start a chase: stages, crumbs and a cat")
    option, option_help = "chase", later("run from the cat through stage after stage")
    is_offered_to_newcomers = True
    saved_keys = {
        "stage": Key(matching(r"[1-9]\d{0,5}", int)),
        "eaten": Key(matching(r"\d{1,6}", int)),
        "lives": Key(matching("[123]", int)),
        "cat": TILE,
        "crumbs": TILES,
        **TIMED_KEYS,
    }
    record_kinds = (BEST_CHASE,)

    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay:
        return fresh_chase() if choice.seed is None else first_stage(choice.seed)

    def begin(self, setting: Setting) -> ChaseView:
        entry = setting.working_copy.to_play.setup
        assert isinstance(entry, Entry)
        return ChaseView(Chase(setting, *entry))

    def resume(self, words: list[str], document: Document, saved: Progress) -> MazeToPlay:
        (seed,), maze = map(int, words), document.maze
        if abs(seed) > 2**64:
            raise ValueError
        if maze.rows * maze.cols > _MOST_TILES:
            raise MazeError(tr("this maze is too large for a chase"))
        check_timed_round(document, saved)
        cat, crumbs = saved.get("cat"), saved.get("crumbs", ())
        for key, tile in [("cat", cat), *(("crumbs", crumb) for crumb in crumbs)]:
            if tile and not maze.is_open(tile):
                raise document.saved.error(key, tr("{tile} is on a wall", tile=position(tile)))
        number = saved.get("stage", 1)
        eaten = saved.get("eaten", 0)
        lives = saved.get("lives", LIVES)
        return as_a_stage(document, Stage(seed, number, eaten, cat, crumbs, lives), Carried())

    def caption(self, words: list[str]) -> str:
        return tr("a chase")

    def for_editing(self, to_play: MazeToPlay) -> MazeToPlay:
        """A saved stage becomes a plain maze, which is not saved over the chase."""
        return MazeToPlay(Document(to_play.document.maze))

    def refused_options(self, choice: Choice) -> Sequence[str]:
        return ["time", "difficulty"]

    def summary(self, player: Player, star: str) -> str:
        best = player.records.get(BEST_CHASE)
        return tr("Best {score}", score=best.score) if best else tr("Run from the cat")

    def scores(self, player: Player) -> list[str]:
        if not (best := player.records.get(BEST_CHASE)):
            return []
        return [tr("Best chase: {score} (seed {seed})", score=best.score, seed=best.seed)]
