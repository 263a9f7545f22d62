"""Opening a maze: the prompt, the offer to recover one, and the wait for a large one."""

from collections.abc import Callable
from dataclasses import replace

from mousemaze.files.keys import Fields
from mousemaze.files.names import nearby_mazes, samples, typed_folder
from mousemaze.game.background.workers import Task
from mousemaze.game.game import Game
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.opening import load_file, other_reading, read_as
from mousemaze.game.recovery import LeftOver, Recovery
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll
from mousemaze.text.language import tr
from mousemaze.text.phrases import as_sentence, position, sentences
from mousemaze.text.width import clip_left, pad, printable, width
from mousemaze.tui.chrome import heading, with_maze_name
from mousemaze.tui.modes.base import (
    BUSY,
    Close,
    Hold,
    Later,
    Mode,
    Next,
    Open,
    Passing,
    Restart,
    Say,
)
from mousemaze.tui.modes.edit import Edit
from mousemaze.tui.modes.prompts import Confirm, PathPrompt
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window

_UNNOTICED_SECONDS = 0.2  # Work that is over this soon needs no announcing.


def open_and_greet(mode: Mode, to_play: MazeToPlay, editing: bool = False) -> Next:
    mode.game.open(to_play)
    return greet(mode, to_play, editing)


def greet(mode: Mode, to_play: MazeToPlay, editing: bool = False) -> Next:
    """Show a maze that the game has just opened."""
    game, window = mode.game, mode.window
    if to_play.readings:
        return [Restart(), lambda: Open(Settle(game, window, editing))]
    shown: list[Next] = [Restart()]
    if editing:
        shown.append(lambda: Open(Edit(game, window)))
    elif game.round.is_racing:
        shown.append(Hold())
    if doubts := to_play.document.doubts:
        shown.append(Say(sentences(*(doubt.text for doubt in doubts))))
    return shown


class Settle(Edit):
    """A file as it was read, with the reader's doubts, for the player to accept or correct."""

    footer_lines = 1
    uses_clicks = False

    def __init__(self, game: Game, window: Window, editing: bool) -> None:
        super().__init__(game, window)
        self._editor.move_to(game.maze.start)
        self._focus = game.maze.start
        self._to_play, self._then_edit = game.working_copy.to_play, editing

    def accept(self) -> Next:
        """The ends that were placed are part of the reading, so they are no edit and no help."""
        now, read = self.game.working_copy.document, self._to_play.document
        saved = read.saved if now.maze == read.maze else Fields()
        document = replace(read, maze=now.maze, pieces=now.pieces, saved=saved, doubts=())
        return open_and_greet(
            self, replace(read_as(self._to_play, document), readings=None), self._then_edit
        )

    def show_other(self) -> Next:
        def show(to_play: MazeToPlay) -> Next:
            if to_play.document == self._to_play.document:
                return Say(tr("There is no other reading."))
            return open_and_greet(self, to_play, self._then_edit)

        return prepare(
            self, tr("Reading the maze..."), lambda poll: other_reading(self._to_play), show
        )

    def has_other(self) -> bool:
        return any(doubt.others for doubt in self._to_play.document.doubts)

    def place_exit(self) -> Next:
        """The first that is placed takes over from those that were read."""
        maze, cursor = self.game.maze, self._editor.cursor
        if maze.exits != self._to_play.document.maze.exits or cursor in (maze.start, *maze.exits):
            return self.toggle_exit()
        moved = maze.with_wall(cursor, False).with_ends(maze.start, [cursor])
        return self._do(lambda: self.game.edit(self.game.working_copy.document.with_maze(moved)))

    def other_key(self, key: str) -> Next:
        return None

    def header(self) -> Row:
        place = position(self._editor.cursor, self.window.base)
        row = [*heading(tr("Is this right?")), (f" {place}", "plain")]
        return with_maze_name(row, self.game, self.window.width, False)

    def body(self, height: int) -> list[Row]:
        """Sized to what the doubts leave free, because all of it is to be looked at."""
        window = self.window
        return window.board.draw(self.scene(), window.look, height, window.width, height)

    def status(self, notices: list[Row]) -> list[Row]:
        """Why it asks, and what this reading is, in the words of a text command's offer."""
        window, read = self.window, self._to_play.document
        shortest = self.game.route_finder.shortest
        doubts = sentences(*(each.text for each in read.doubts if each.text))
        said = notices or window.lines(doubts, "warning")
        if not shortest.done:
            return said + window.lines(tr("Looking for a route..."), "faint")
        route = shortest.result()
        brief = replace(read, maze=self.game.maze).in_brief(route, window.base)
        return said + window.lines(as_sentence(brief), "good" if route or read.pieces else "bad")


class LoadPrompt(PathPrompt):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window, tr("Load:"))
        self._samples = samples()
        self._nearby: dict[str, list[str]] = {}
        self.edit("")

    def edit(self, text: str) -> None:
        """List the samples and the mazes in the typed folder whose names start like the text."""
        super().edit(text)
        folder = typed_folder(text)
        if folder not in self._nearby:
            self._nearby[folder] = nearby_mazes(folder)
        choices = [(name, path, tr("sample")) for name, path in self._samples.items()]
        choices += [(name, name, "") for name in self._nearby[folder]]
        self._choices = [choice for choice in choices if choice[0].startswith(text)]
        self._picked: int | None = None

    def completions(self) -> list[str]:
        return super().completions() + [
            name for name in self._samples if name.startswith(self.text)
        ]

    def pick(self, change: int) -> None:
        if self._choices:
            outside_the_list = -1 if change > 0 else len(self._choices)
            picked = outside_the_list if self._picked is None else self._picked
            self._picked = (picked + change) % len(self._choices)

    def accept(self) -> Next:
        name = path = self.typed()
        if self._picked is not None:
            name, path, _ = self._choices[self._picked]
        if not path:
            return Say(tr("Type a file name, or pick one with the arrows."))
        game, window = self.game, self.window

        def refuse(error: MazeError) -> Next:
            return Say(tr("Cannot load {name}: {cause}", name=name, cause=error), "bad")

        def offer(to_play: MazeToPlay) -> Next:
            if not game.has_unsaved_edits:
                return open_and_greet(self, to_play)
            question = tr("Lose your unsaved edits and load {name}?", name=name)
            return Open(Confirm(game, window, question, lambda: open_and_greet(self, to_play)))

        return prepare(
            self,
            tr("Reading the maze..."),
            lambda poll: load_file(path, today=game.player.today),
            offer,
            refuse,
        )

    def header(self) -> Row:
        return heading(tr("Load"))

    def body(self, height: int) -> list[Row]:
        rows: list[Row] = [[], *self.window.lines(tr("Samples and maze files here"), "strong")]
        room = max(1, height - len(rows))
        first = max(0, (self._picked or 0) - room + 1)
        shown = self._choices[first : first + room]
        names = [clip_left(printable(name), self.window.width - 4) for name, _, _ in shown]
        widest = max(map(width, names), default=0)
        for index, name in enumerate(names, first):
            chosen = index == self._picked
            rows.append(
                [
                    (" > " if chosen else "   ", "key"),
                    (pad(name, widest), "chosen" if chosen else "plain"),
                    ("  " + self._choices[index][2], "faint"),
                ]
            )
        return rows[-height:]


class Recover(Passing):
    def __init__(self, game: Game, window: Window, recovery: Recovery, left: LeftOver) -> None:
        super().__init__(game, window)
        self._recovery, self._left = recovery, left

    def accept(self) -> Next:
        to_play = self._left.to_play
        self._recovery.adopt(self._left)
        return open_and_greet(self, to_play, editing=not to_play.progress)

    def decline(self) -> Next:
        self._left.discard()
        return Close()

    def status(self, notices: list[Row]) -> list[Row]:
        to_play, when = self._left.to_play, f"{self._left.when:%Y-%m-%d %H:%M}"
        name = self._left.caption
        question = (
            tr("Recover your unsaved edits to {name}, from {when}?", name=name, when=when)
            if to_play.is_unsaved
            else tr("Recover your round in {name}, from {when}?", name=name, when=when)
        )
        return notices + self.window.lines(f"{question} (y/n)", "warning")


def _say_why(error: MazeError) -> Next:
    return Say(str(error), "bad")


def prepare(
    mode: Mode,
    activity: str,
    make: Callable[[Poll], MazeToPlay],
    use: Callable[[MazeToPlay], Next],
    refuse: Callable[[MazeError], Next] = _say_why,
    hides: bool = False,
) -> Next:
    """Run `make` in the background, and then hand its maze to `use` or its error to `refuse`."""
    task = mode.game.workers.loads.start("load", make)

    def finish() -> Next:
        try:
            to_play = task.result()
        except MazeError as error:
            return refuse(error)
        return use(to_play)

    if task.wait(_UNNOTICED_SECONDS):
        return finish()
    return Open(Busy(mode, activity, task, finish, hides))


class Busy(Passing):
    def __init__(
        self, asker: Mode, activity: str, task: Task[MazeToPlay], finish: Later, hides: bool
    ) -> None:
        """`hides` is whether it hides the maze in hand."""
        super().__init__(asker.game, asker.window)
        self._activity, self._task, self._finish = activity, task, finish
        self._hides, self._since = hides, self.window.now

    def closed(self) -> None:
        self._task.cancel()

    def tick(self) -> Next:
        if not self._task.done:
            return None
        return Close() if self._task.is_cancelled else [Close(), self._finish]

    def wake_in(self) -> float:
        return BUSY

    def header(self) -> Row | None:
        return heading("mousemaze") if self._hides else None

    def body(self, height: int) -> list[Row] | None:
        return [] if self._hides else None

    def status(self, notices: list[Row]) -> list[Row]:
        words = self.game.player.progress or self._activity
        seconds = int(self.window.now - self._since)
        waited = " " + tr("{n} s", n=seconds) if seconds else ""
        return notices + self.window.lines(words + waited, "warning")
