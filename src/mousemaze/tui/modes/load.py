"""The prompt that loads, and what is shown when a file has opened."""

from mousemaze.files.browse import nearby_mazes, typed_folder
from mousemaze.files.samples import samples
from mousemaze.game.game import Game
from mousemaze.game.opening import Opening, load_file
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.phrases import sentences
from mousemaze.text.width import clip_left, pad, printable, width
from mousemaze.tui.modes.base import Mode, Next, Open, Restart, Say
from mousemaze.tui.modes.busy import prepare
from mousemaze.tui.modes.confirm import Confirm
from mousemaze.tui.modes.edit import Edit
from mousemaze.tui.modes.files import PathPrompt
from mousemaze.tui.modes.pause import Pause
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window


def open_and_greet(mode: Mode, opening: Opening, editing: bool = False) -> Next:
    mode.game.open(opening)
    return greet(mode, opening, editing)


def greet(mode: Mode, opening: Opening, editing: bool = False) -> Next:
    """Show a maze that the game has just opened."""
    game, window, document = mode.game, mode.window, opening.document
    shown: list[Next] = [Restart()]
    if editing or opening.needs_ends:
        shown.append(lambda: Open(Edit(game, window)))
    elif game.round.under_way:
        shown.append(Open(Pause(game, window)))
    if opening.needs_ends:
        shown.append(Say(tr("The file does not say where the ends are. Place them with i and x.")))
    if document.notes:
        shown.append(Say(sentences(*document.notes)))
    return shown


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

        def offer(opening: Opening) -> Next:
            if not game.has_unsaved_edits:
                return open_and_greet(self, opening)
            question = tr("Lose your unsaved edits and load {name}?", name=name)
            return Open(Confirm(game, window, question, lambda: open_and_greet(self, opening)))

        return prepare(self, tr("Reading the maze..."), lambda: load_file(path), offer, refuse)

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
