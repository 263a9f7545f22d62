"""What the end of a round or a chase comes to, and its entry in the records."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from mousemaze.files.document import Stage
from mousemaze.game.book import BestChase, Book, Streak
from mousemaze.game.chase import score
from mousemaze.game.open_maze import OpenMaze
from mousemaze.game.recipe import MAX_LEVEL
from mousemaze.game.records import Records
from mousemaze.game.round import Round
from mousemaze.game.runs import Run, maze_id, pack_times, stars
from mousemaze.maze import Route


@dataclass(frozen=True)
class Win:
    run: Run
    best_before: Run | None
    beat_best: bool
    gained_stars: bool  # more than this level had before, if it had any


@dataclass(frozen=True)
class ChaseEnd:
    stage: Stage
    best_before: int | None
    beat_best: bool


def record_win(records: Records, opened: OpenMaze, played: Round, shortest: Route | None) -> Win:
    recipe, level = opened.recipe, opened.level
    run = Run(
        maze_id(played.maze),
        played.difficulty,
        datetime.now().isoformat(timespec="seconds"),
        played.moves,
        shortest.moves if shortest else played.moves,  # An edit can wall off the way it came.
        round(played.stopwatch.spent, 2),
        recipe.options() if recipe else opened.name[:100] or "-",
        "".join(played.steps),
        pack_times(played.times),
    )
    counts = not played.helped
    earned = stars(run.moves, run.shortest) if counts else 0
    day = date.fromisoformat(recipe.day) if recipe and recipe.day else None
    # Yesterday's counts too, for a round that was begun before midnight.
    is_current = day and timedelta(0) <= date.today() - day <= timedelta(1)
    before = records.add(
        Book(
            # A level picked with --level does not open those before it.
            level=min(MAX_LEVEL, level + 1) if level and level <= records.book.level else 1,
            runs={run.key: run} if counts else {},
            stars={level: earned} if level and earned else {},
            streak=Streak(day, 1) if day and is_current else None,
        )
    )
    best = before.runs.get(run.key)
    gained_stars = 0 < before.stars.get(level or 0, 0) < earned
    return Win(run, best, counts and best is not None and run.beats(best), gained_stars)


def record_chase(records: Records, stage: Stage, helped: bool) -> ChaseEnd:
    points = 0 if helped else score(stage)
    entry = BestChase(points, stage.number, stage.seed) if points else None
    best = records.add(Book(chase=entry)).chase
    return ChaseEnd(stage, best.score if best else None, best is not None and points > best.score)
