"""`mousemaze scores`."""

from argparse import Namespace
from contextlib import suppress

from mousemaze.cli.output import SOLVED, tell
from mousemaze.cli.parser import Parser
from mousemaze.cli.reports import print_lines, table
from mousemaze.files.code import write_code
from mousemaze.game.opening import name_of, reopened, under_way
from mousemaze.game.player import Player
from mousemaze.game.race.records import RUNS, Run, newest_first, stars
from mousemaze.game.way import Unfinished
from mousemaze.game.ways import WAYS, open_records
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.phrases import difficulty_name, duration
from mousemaze.text.width import printable
from mousemaze.tui.theme import choose_look


def add_options(parser: Parser, command: str) -> None:
    """It has none of its own."""


def run(options: Namespace) -> int:
    player = Player(records := open_records())
    if records.problem:
        tell(records.problem)
    print("  ".join(score for way in WAYS for score in way.scores(player)))
    in_emoji = choose_look(ascii_only=False).emoji
    print_lines(filter(None, (way.line_of_today(player, in_emoji) for way in WAYS)))
    if unfinished := under_way(player):
        headings = [tr("Under way"), tr("Moves"), tr("Code")]
        print_lines(["", *table([headings, *(_left_off(each, player) for each in unfinished)])])
    if runs := newest_first(records.all(RUNS)):
        headings = [tr("Date"), tr("Stars"), tr("Moves"), tr("Shortest"), tr("Time")]
        headings += [tr("Difficulty"), tr("Maze")]
        print_lines(["", *table([headings, *map(_cells, runs)])])
    if records.path.is_file():
        print("\n" + tr("Kept in {path}", path=printable(str(records.path))))
    else:
        print(tr("No records yet. Win a round without help to set one."))
    return SOLVED


def _left_off(unfinished: Unfinished, player: Player) -> list[str]:
    bookmark = unfinished.bookmark()
    code = bookmark.code
    with suppress(MazeError):
        code = code or write_code(reopened(bookmark, player).document)
    return [name_of(bookmark), str(unfinished.moves), code]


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
