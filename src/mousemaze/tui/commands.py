"""What the keys shared by several modes do. Anything that would lose something asks first."""

from collections.abc import Callable
from datetime import date
from functools import partial

from mousemaze.files.code import codes_in
from mousemaze.files.document import DIFFICULTY_NAMES
from mousemaze.files.names import samples
from mousemaze.game.editor import ICE, WALLS
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.opening import load_file, new_file, pasted, reopened, under_way
from mousemaze.game.round import Act
from mousemaze.game.view import Offer
from mousemaze.game.way import Choice, Unfinished, Way
from mousemaze.game.ways import WAYS, way_for
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll
from mousemaze.text.language import tr
from mousemaze.text.phrases import difficulty_name
from mousemaze.tui.modes.base import Copy, Later, Mode, Next, Open, Passing, Quit, Restart, Say
from mousemaze.tui.modes.days import Days
from mousemaze.tui.modes.edit import Edit
from mousemaze.tui.modes.load import LoadPrompt, open_and_greet, prepare
from mousemaze.tui.modes.menu import Build, Learn, Menu
from mousemaze.tui.modes.picker import Picker
from mousemaze.tui.modes.play import Play
from mousemaze.tui.modes.prompts import Confirm, SavePrompt
from mousemaze.tui.modes.routes import Routes
from mousemaze.tui.modes.share import Share
from mousemaze.tui.modes.solution import show_a_solution
from mousemaze.tui.modes.under_way import UnderWay
from mousemaze.tui.modes.watch import Watch
from mousemaze.tui.window import fitting_size

_NEW_PUZZLE_SIZE = 6, 11  # It is drawn in large tiles at 80x24.
_MAZE_TO_LEARN_FROM = "tiny"


def quit_game(mode: Mode) -> Next:
    return _ask_first(mode, Quit, tr("Quit this round?"), tr("Quit and lose your unsaved edits?"))


def retry(mode: Mode) -> Next:
    if mode.game.round.rewind():
        return Restart()

    def start() -> Next:
        mode.game.retry()
        return Restart()

    return _ask_first(mode, start, tr("Give up this round and retry?"))


def new_maze(mode: Mode) -> Next:
    way = way_for(mode.game.working_copy)
    return _show_days(mode, way, None) or _open(mode, mode.game.round.onward, way.has_pieces)


def play_way(mode: Mode, way: Way) -> Next:
    """Today's round opens at once, unless it is in hand or has been won."""
    game, player = mode.game, mode.game.player
    if numbered := way.numbered(player, game.round):
        variants, has_unfinished = way.variants(player), any(way.unfinished(player))
        start = partial(_start, mode, way)
        return Open(Picker(game, mode.window, way.title, numbered, variants, start, has_unfinished))
    calendar = way.calendar(player, game.round)
    if calendar and (calendar.in_hand == player.today or way.line_of_today(player, False)):
        return _show_days(mode, way, player.today)
    return _start(mode, way, Choice())


def _start(mode: Mode, way: Way, choice: Choice) -> Next:
    return _open(mode, partial(way.start, choice, mode.game.player), way.has_pieces)


def _show_days(mode: Mode, way: Way, picked: date | None) -> Next:
    if not (calendar := way.calendar(mode.game.player, mode.game.round)):
        return None
    start = partial(_start, mode, way)

    def open_again() -> Next:
        return _show_days(mode, way, mode.game.player.today)

    return Open(Days(mode.game, mode.window, way.title, calendar, picked, start, open_again))


def remind(mode: Mode) -> None:
    """At a plain start."""
    for way in WAYS:
        if isinstance(mode, Play) and (words := way.reminder(mode.game.player, mode.game.round)):
            mode.remind(words, partial(_start, mode, way, Choice()))


def copy_line(mode: Mode) -> Next:
    if not (line := mode.line_to_post()):
        return None
    if not mode.window.can_copy:
        return Say(tr("This terminal has no clipboard for the game. Select the line instead."))
    # No terminal says whether it has taken it.
    return [Copy(line), Say(tr("Sent to the clipboard. If it does not paste, select it."), "good")]


def list_those_under_way(mode: Mode) -> Next:
    def go_on(unfinished: Unfinished) -> Next:
        def make(poll: Poll) -> MazeToPlay:
            to_play = reopened(unfinished.bookmark(), mode.game.player, poll)
            unfinished.bring_forward()
            return to_play

        return _open(mode, make, is_a_puzzle=True)

    if not under_way(mode.game.player):
        return Say(tr("No puzzle is under way."), "plain")
    return Open(UnderWay(mode.game, mode.window, go_on), replacing=Picker)


def ask_what_to_build(mode: Mode) -> Next:
    return Open(Build(mode.game, mode.window))


def build(mode: Mode, is_puzzle: bool) -> Next:
    game, window = mode.game, mode.window
    size = _NEW_PUZZLE_SIZE if is_puzzle else fitting_size(window.height, window.width)

    def start() -> Next:
        game.open(new_file("", *size))
        return [Restart(), lambda: Open(Edit(game, window, ICE if is_puzzle else WALLS))]

    return _replace_maze(mode, start)


def learn(mode: Mode) -> Next:
    return Open(Learn(mode.game, mode.window))


def learn_by(mode: Mode, explorer: type[Mode]) -> Next:
    """A puzzle has no routes to learn from, so a small maze takes its place."""
    game = mode.game

    def on_a_sample() -> Next:
        game.open(load_file(samples()[_MAZE_TO_LEARN_FROM]))
        return [Restart(), lambda: Open(explorer(game, mode.window))]

    if game.refusal(Act.EXPLORE):
        return _replace_maze(mode, on_a_sample)
    return Open(explorer(game, mode.window))


def share(mode: Mode) -> Next:
    return Open(Share(mode.game, mode.window))


def _open(mode: Mode, make: Callable[[Poll], MazeToPlay], is_a_puzzle: bool) -> Next:
    activity = tr("Making the puzzle...") if is_a_puzzle else tr("Making the maze...")

    def start() -> Next:
        return prepare(mode, activity, make, partial(open_and_greet, mode))

    return _replace_maze(mode, start)


def open_first(mode: Mode, make: Callable[[Poll], MazeToPlay]) -> Next:
    """At a start that has to wait for its puzzle. What stands in meanwhile is not shown."""
    return prepare(
        mode, tr("Making the puzzle..."), make, partial(open_and_greet, mode), hides=True
    )


def paste(mode: Mode, text: str) -> Next:
    """Open it if it is a maze."""

    today = mode.game.player.today

    def refuse(error: MazeError) -> Next:
        if "\n" not in text.strip() and not codes_in(text):
            return Say(tr("The paste was ignored: it is not a maze."))
        return Say(tr("The paste did not open: {cause}", cause=error))

    def offer(to_play: MazeToPlay) -> Next:
        return _replace_maze(mode, lambda: open_and_greet(mode, to_play))

    return prepare(mode, tr("Reading the maze..."), lambda poll: pasted(text, today), offer, refuse)


def difficulty(mode: Mode) -> Next:
    if refusal := mode.game.refusal(Act.CHANGE_DIFFICULTY):
        return Say(refusal)
    index = DIFFICULTY_NAMES.index(mode.game.difficulty)
    chosen = DIFFICULTY_NAMES[(index + 1) % len(DIFFICULTY_NAMES)]
    name = difficulty_name(chosen)

    def change() -> Next:
        mode.game.set_difficulty(chosen)
        return [Restart(), Say(tr("Difficulty: {name}.", name=name), "good")]

    return _ask_first(mode, change, tr("Start again on {name}?", name=name))


def _replace_maze(mode: Mode, act: Later) -> Next:
    mid_round = tr("Give up this round for a new maze?")
    return _ask_first(mode, act, mid_round, tr("Lose your unsaved edits for a new maze?"))


def _ask_first(mode: Mode, act: Later, mid_round: str, unsaved: str = "") -> Next:
    if unsaved and mode.game.has_unsaved_edits:
        return Open(Confirm(mode.game, mode.window, unsaved, act))
    if mode.game.is_at_stake:
        question = tr(mode.game.view.give_up_question) or mid_round
        return Open(Confirm(mode.game, mode.window, question, act))
    return act()


def switch_view(mode: Mode) -> None:
    mode.window.board.switch_view()


def pan(mode: Mode, direction: str | None) -> None:
    mode.window.board.pan(direction)


def menu(mode: Mode) -> Next:
    return Open(Menu(mode.game, mode.window))


def edit(mode: Mode) -> Next:
    if refusal := mode.game.refusal(Act.EDIT):
        return Say(refusal)

    def start() -> Next:
        return Open(Edit(mode.game, mode.window), replacing=Menu)

    if not mode.game.would_editing_help:
        return start()
    question = tr("The editor counts as help, so this round would set no record. Go on?")
    return Open(Confirm(mode.game, mode.window, question, start))


def routes(mode: Mode) -> Next:
    return _explore(mode, Routes)


def watch(mode: Mode) -> Next:
    if Offer.SOLUTION in mode.game.view.offers:
        return show_a_solution(mode)
    return _explore(mode, Watch)


def _explore(mode: Mode, explorer: type[Mode]) -> Next:
    if refusal := mode.game.refusal(Act.EXPLORE):
        return Say(refusal)
    return Open(explorer(mode.game, mode.window))


def save(mode: Mode) -> Next:
    return Open(SavePrompt(mode.game, mode.window), replacing=Passing)


def load(mode: Mode) -> Next:
    return Open(LoadPrompt(mode.game, mode.window), replacing=Passing)
