"""`mousemaze scores`."""

from argparse import Namespace
from collections.abc import Iterator

from mousemaze.cli.output import SOLVED, tell
from mousemaze.cli.parser import Parser
from mousemaze.cli.reports import print_lines, table
from mousemaze.game.puzzles.collection import solved
from mousemaze.game.records.bests import Bests, Run, stars
from mousemaze.game.records.file import Records, data_folder
from mousemaze.text.language import tr
from mousemaze.text.phrases import difficulty_name, duration
from mousemaze.text.width import printable


def add_options(parser: Parser, command: str) -> None:
    """It has none of its own."""


def run(options: Namespace) -> int:
    records = Records(data_folder())
    if records.problem:
        tell(records.problem)
    print("  ".join(_summary(records.bests)))
    if not records.bests.runs:
        print(tr("No records yet. Win a round without help to set one."))
        return SOLVED
    headings = [tr("Date"), tr("Stars"), tr("Moves"), tr("Shortest"), tr("Time")]
    headings += [tr("Difficulty"), tr("Maze")]
    print_lines(["", *table([headings, *map(_cells, records.bests.newest_runs())])])
    print("\n" + tr("Kept in {path}", path=printable(str(records.path))))
    return SOLVED


def _summary(bests: Bests) -> Iterator[str]:
    yield tr("Level {n}", n=bests.level)
    if bests.stars:
        yield tr("Stars: {n}", n=sum(bests.stars.values()))
    if wins := solved(bests).values():
        yield tr("Puzzles: {n}, with {stars} stars", n=len(wins), stars=sum(w.stars for w in wins))
    if bests.days_in_a_row():
        yield tr("Daily streak: {n}", n=bests.days_in_a_row())
    if bests.chase:
        yield tr(
            "Best chase: {score} (seed {seed})", score=bests.chase.score, seed=bests.chase.seed
        )


def _cells(run: Run) -> list[str]:
    return [
        run.when[:10],
        "*" * stars(run.moves, run.shortest),
        str(run.moves),
        str(run.shortest),
        duration(run.seconds),
        difficulty_name(run.difficulty),
        run.name,
    ]
