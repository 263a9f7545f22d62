"""The levels, and any other race against the clock, as a way to play."""

from mousemaze.files.document import MAX_LEVEL, Document
from mousemaze.game.levels import (
    LAST_GROWING_LEVEL,
    LEVELS_IN_A_GROUP,
    level_recipe,
    recipe_of,
)
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.race.records import (
    LEVEL,
    RUNS,
    STARS,
    TOLD,
    level_reached,
)
from mousemaze.game.race.rules import Course, Race, generated, on_course
from mousemaze.game.race.view import RaceView
from mousemaze.game.round import Round, Setting
from mousemaze.game.timed_round import TIMED_KEYS, check_timed_round
from mousemaze.game.way import Choice, Numbered, Way
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr


class Levels(Way):
    """A race is described by the options that generate its maze: `race --level 3 --seed 7`."""

    name, title, key, has_key_in_play = "race", later("Levels"), "g", True
    key_help = later("go to a level, and see your stars")
    option, option_help = "level", later("play this level")
    highest_number, needs_number = MAX_LEVEL, True
    saved_keys = TIMED_KEYS
    record_kinds = LEVEL, STARS, TOLD, RUNS

    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay:
        return generated(level_recipe(choice.number or level_reached(player.records), choice.seed))

    def begin(self, setting: Setting) -> RaceView:
        return RaceView(Race(setting))

    def resume(self, words: list[str], document: Document, saved: Progress) -> MazeToPlay:
        check_timed_round(document, saved)
        options, level = _options_in(words)
        recipe = recipe_of(document.maze, options, level) if "--seed" in options else None
        return on_course(document, Course(recipe, level), saved.get("difficulty", "normal"))

    def caption(self, words: list[str]) -> str:
        level = _options_in(words)[1]
        return tr("Level {n}", n=level) if level else ""

    def numbered(self, player: Player, in_hand: Round) -> Numbered:
        """Open are those up to the one reached, and any beside a win or in hand."""
        reached, stars = level_reached(player.records), player.records.all(STARS)
        is_open = {*range(1, reached + 1), *(won + step for won in stars for step in (0, 1))}
        last, suggested = max(LAST_GROWING_LEVEL, reached, *stars), reached
        if isinstance(in_hand, Race) and (level := in_hand.level):
            is_open.add(level)
            suggested = min(level + 1 if in_hand.course.is_cleared else level, last)
        refusal = tr("Win level {n} to open the next one.", n=reached)
        group = LEVELS_IN_A_GROUP
        return Numbered(last, group, group, stars, is_open, suggested, _caption, refusal)

    def summary(self, player: Player, star: str) -> str:
        level, stars = level_reached(player.records), sum(player.records.all(STARS).values())
        return f"{tr('Level {n}', n=level)}   {star} {stars}"

    def scores(self, player: Player) -> list[str]:
        level = tr("Level {n}", n=level_reached(player.records))
        stars = sum(player.records.all(STARS).values())
        return [level, tr("Stars: {n}", n=stars)] if stars else [level]


def _options_in(words: list[str]) -> tuple[dict[str, str], int | None]:
    """Each with its value, and the level among them."""
    options = dict(zip(words[::2], words[1::2], strict=True))
    level = min(MAX_LEVEL, int(options["--level"])) if "--level" in options else None
    if level is not None and level < 1:
        raise ValueError
    return options, level


def _caption(level: int) -> str:
    recipe = level_recipe(level, 0)
    return tr("Level {n}: {size} tiles.", n=level, size=f"{recipe.rows}x{recipe.cols}")
