"""`mousemaze play` and `mousemaze edit`: check the terminal, open a maze, and hand over."""

import contextlib
import locale
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from mousemaze.cli.options import (
    add_ascii,
    add_file,
    add_recipe,
    add_size,
    given_options,
    overrides,
    read_standard_input,
    recipe_from,
    refuse_beside,
)
from mousemaze.cli.output import SOLVED, naming, progress
from mousemaze.cli.parser import Parser, checked, whole_number
from mousemaze.files.console import is_console
from mousemaze.files.document import DIFFICULTY_NAMES, parse_seconds
from mousemaze.files.names import find_file, is_given_code
from mousemaze.game.background.workers import Cancelled
from mousemaze.game.game import Game
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.opening import carried_on, load_bytes, load_file, new_file, their_level
from mousemaze.game.player import Player
from mousemaze.game.race.rules import generated
from mousemaze.game.records.file import data_folder
from mousemaze.game.records.settings import STEERING
from mousemaze.game.records.store import Records
from mousemaze.game.recovery import Recovery
from mousemaze.game.way import Choice, Way
from mousemaze.game.ways import WAYS, for_editing, open_records
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll
from mousemaze.text.language import tr, use_language
from mousemaze.tui import commands, loop
from mousemaze.tui.app import App
from mousemaze.tui.letters import USUAL, parse_letters
from mousemaze.tui.modes.base import Open, Say
from mousemaze.tui.modes.load import Recover, greet
from mousemaze.tui.theme import ASCII
from mousemaze.tui.window import fitting_size

_SHAPING = ("rows", "cols", "algorithm", "loops")
_CHOICES = (*_SHAPING, "seed", *(way.option for way in WAYS))


def add_options(parser: Parser, command: str) -> None:
    add_file(parser, can_ask=True)
    add = parser.add_argument
    if command == "edit":
        add_size(parser)
    else:
        for way in WAYS:
            _add_way(parser, way)
        add(
            "--date",
            type=checked(_day),
            metavar="YYYY-MM-DD",
            help=tr("with --daily, that of another day, up to tomorrow"),
        )
        add_recipe(parser)
    add(
        "--time",
        type=checked(parse_seconds),
        metavar="SECONDS",
        help=tr("the time limit (default: from the shortest route)"),
    )
    add(
        "--difficulty",
        choices=DIFFICULTY_NAMES,
        help=tr("easy gives more time, and hard adds fog; or that of a new puzzle"),
    )
    add(
        "--keys",
        type=checked(parse_letters),
        metavar="KEYS",
        help=tr("wasd, vim, or four keys for up, left, down and right; it is remembered"),
    )
    add_ascii(parser)


def _day(text: str) -> date:
    with contextlib.suppress(ValueError):
        return date.fromisoformat(text)
    raise MazeError(tr("a date is written as 2027-03-01"))


def _add_way(parser: Parser, way: Way) -> None:
    """Given with no number, its value is 0."""
    add = partial(parser.add_argument, f"--{way.option}", help=tr(way.option_help))
    if not way.highest_number:
        add(action="store_const", const=0)
    elif way.needs_number:
        add(type=whole_number(1, way.highest_number), metavar="N")
    else:
        add(type=whole_number(1, way.highest_number), metavar="N", nargs="?", const=0)


def run(options: Namespace) -> int:
    if getattr(options, "daily", None) == getattr(options, "puzzle", None) == 0:
        options.puzzle = None  # It only says again what the daily is.
    _refuse_mixed_choices(options)
    lacks_chinese = _fall_back_to_english()  # before anything words a message for the screen
    player = Player(open_records())
    tomorrow = player.today + timedelta(1)  # for a friend further east
    if (day := getattr(options, "date", None)) and day > tomorrow:
        raise MazeError(tr("the date cannot be later than {last}", last=tomorrow))
    editing = options.command == "edit"
    loaded = _load(options, player.today) if options.file or editing else None
    if loaded and editing:
        loaded = for_editing(loaded)
    _check_for_a_terminal(options)
    with progress(tr("Making the maze...")):
        make = partial(_made, options, player)
        ready = loaded or _unless_slow(make)
        to_play = ready or _unless_slow(partial(carried_on, player)) or their_level(player)
        # A puzzle's difficulty is its own, and says nothing about the levels played after it.
        difficulty = options.difficulty if ready and not ready.document.pieces else None
        game = Game(player, to_play, difficulty, options.time)
        game.route_finder.shortest.result()
    app = App(game, ASCII, base=options.base, letters=_letters(options, player.records))
    app.carry_out(greet(app.mode, to_play, editing))
    recovery = Recovery(data_folder() / "recovery")
    is_plain = given_options(options).isdisjoint(["file", *_CHOICES])
    if is_plain and not editing:
        commands.remind(app.mode)
    if not ready:
        app.carry_out(commands.open_first(app.mode, make))
    if (is_plain or ready) and (left := recovery.find(None if is_plain else ready)):
        app.carry_out(Open(Recover(game, app.window, recovery, left)))
    if lacks_chinese:
        app.carry_out(Say("This locale cannot show Chinese. Try LC_ALL=C.UTF-8."))
    try:
        loop.run(app, recovery, options.ascii)
    except ImportError as error:
        if "curses" not in (error.name or ""):
            raise
        raise MazeError(
            tr(
                "this terminal needs curses, which this Python lacks; on Windows, use Windows "
                "Terminal or run: pip install windows-curses. The text commands work without it"
            )
        ) from None
    return SOLVED


def _way_named(options: Namespace) -> tuple[Way, Choice] | None:
    named = [way for way in WAYS if getattr(options, way.option, None) is not None]
    if not named:
        return None
    way = named[-1]
    number = getattr(options, way.option) or None
    return way, Choice(number, options.seed, options.difficulty, options.date)


def _refuse_mixed_choices(options: Namespace) -> None:
    if options.file and options.command == "play":
        refuse_beside("FILE", options, _CHOICES)
    named = _way_named(options)
    if named:
        way, choice = named
        others = {each.option for each in WAYS} - {way.option}
        refuse_beside(
            f"--{way.option}", options, [*_SHAPING, *others, *way.refused_options(choice)]
        )
    if getattr(options, "date", None) and not (named and named[0].takes_a_date):
        raise MazeError(tr("--date needs --daily"))
    if not options.file and (options.start or options.exits or options.walls or options.pick):
        raise MazeError(tr("--start, --exit, --walls and --pick need a FILE"))


def _load(options: Namespace, today: date) -> MazeToPlay:
    name = options.file or ""
    with naming(name):
        if name == "-":
            return load_bytes(read_standard_input(), overrides(options), today)
        if options.command == "edit" and not (
            os.path.lexists(find_file(name)) or is_given_code(name)
        ):
            rows, cols = _window_tiles()
            return new_file(name, options.rows or rows, options.cols or cols)
        if options.rows or options.cols:
            raise MazeError(tr("the file exists, so --rows and --cols cannot set its size"))
        return load_file(name, overrides(options), today)


def _unless_slow(make: Callable[[Poll], MazeToPlay]) -> MazeToPlay | None:
    """Work that polls is left until the screen is up, where Esc can give it up."""

    def stop() -> None:
        raise Cancelled

    with contextlib.suppress(Cancelled):
        return make(stop)
    return None


def _made(options: Namespace, player: Player, poll: Poll) -> MazeToPlay:
    if named := _way_named(options):
        return named[0].start(named[1], player, poll)
    if given_options(options).isdisjoint(_CHOICES):
        is_for_a_race = options.time or options.difficulty
        return their_level(player) if is_for_a_race else carried_on(player, poll)
    return generated(recipe_from(options, *_window_tiles()))


def _letters(options: Namespace, records: Records) -> str:
    if options.keys:
        records.add(STEERING.of(options.keys))
    with contextlib.suppress(MazeError):  # The file can be changed by hand.
        return parse_letters(records.get(STEERING) or USUAL)
    return USUAL


def _window_tiles() -> tuple[int, int]:
    width, height = 80, 24
    with contextlib.suppress(OSError):
        width, height = os.get_terminal_size()
    return fitting_size(height or 24, width or 80)


def _check_for_a_terminal(options: Namespace) -> None:
    if options.file == "-":  # The maze came by standard input, so the keys must come another way.
        with contextlib.suppress(OSError):
            os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
    if not all(os.isatty(descriptor) and is_console(descriptor) for descriptor in (0, 1)):
        raise MazeError(
            tr(
                "the game needs a real terminal, and this is a pipe or an IDE's console; "
                "run it in a terminal window, or try: mousemaze solve tiny"
            )
        )


def _fall_back_to_english() -> bool:
    """curses can write only what the locale can encode. True if Chinese had to be given up."""
    sample = tr("Paused")
    if sample.isascii() or sys.platform == "win32":
        return False
    try:
        sample.encode(locale.getencoding())
    except (UnicodeEncodeError, LookupError):
        use_language("en")
        return True
    return False
