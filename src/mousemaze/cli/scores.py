"""`mousemaze scores`."""

from argparse import Namespace

from mousemaze.cli.output import SOLVED, tell
from mousemaze.game.records import Records, data_folder
from mousemaze.game.records_format import newest_first
from mousemaze.game.runs import Run, stars
from mousemaze.text.language import tr
from mousemaze.text.phrases import difficulty_name, duration
from mousemaze.text.width import pad, printable, width


def run(options: Namespace) -> int:
    records = Records(data_folder())
    if records.problem:
        tell(records.problem)
    print(tr("Level {n}", n=records.book.level))
    if not records.book.runs:
        print(tr("No records yet. Win a round without help to set one."))
        return SOLVED
    headings = [tr("Date"), tr("Stars"), tr("Moves"), tr("Shortest"), tr("Time")]
    headings += [tr("Difficulty"), tr("Maze")]
    table = [headings, *map(_cells, newest_first(records.book))]
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    print()
    for row in table:
        print("  ".join(map(pad, row, widths)).rstrip())
    print("\n" + tr("Kept in {path}", path=printable(str(records.path))))
    return SOLVED


def _cells(run: Run) -> list[str]:
    return [
        run.when[:10],
        "*" * stars(run.moves, run.shortest),
        str(run.moves),
        str(run.shortest),
        duration(run.seconds),
        difficulty_name(run.difficulty),
        printable(run.name),
    ]
