"""The prompts that save and load."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from mousemaze.files.browse import completions, nearby_mazes, shared_start, typed_folder
from mousemaze.files.samples import samples
from mousemaze.game.opening import Loaded, load_file, save_game, suggested_path
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import clip_left, pad, printable, width
from mousemaze.tui.modes.confirm import Confirm
from mousemaze.tui.modes.prompt import Prompt
from mousemaze.tui.rows import Row

if TYPE_CHECKING:
    from mousemaze.tui.app import App


class _PathPrompt(Prompt):
    def completions(self) -> list[str]:
        return completions(self.text)

    def on_complete(self, key: str) -> None:
        names = [self.default] if self.default and not self.text else self.completions()
        if not names:
            self.app.say(tr("No name starts like that."), "faint")
        elif len(names) > 1:
            folder = len(typed_folder(self.text))
            shown = "  ".join(name[folder:] for name in names[:12])
            self.app.say(shown + ("  ..." if len(names) > 12 else ""), "faint")
        self.edit(shared_start(names) or self.text)

    def typed(self) -> str:
        # Dragging a file onto a terminal types its name in quotes.
        text = (self.text or self.default).strip()
        return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'" else text


class SavePrompt(_PathPrompt):
    keys = "save"

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Save as:"), suggested_path(app.game))

    def on_accept(self, key: str) -> None:
        path, source = os.path.expanduser(self.typed()), self.game.source
        if not path:
            self.app.say(tr("Type a file name."))
        elif not os.path.isfile(path) or (source and source.may_overwrite(path)):
            self._save(path)
        else:
            question = (
                tr("{name} is in another format. Overwrite it in mousemaze's?", name=self.typed())
                if source and source.is_file(path) and not source.native
                else tr("{name} exists. Overwrite it?", name=self.typed())
            )
            self.app.open(Confirm(self.app, question, lambda: self._save(path)))

    def _save(self, path: str) -> None:
        try:
            save_game(self.game, path, self.app.now)
        except MazeError as error:
            self.app.say(tr("Cannot save {name}: {cause}", name=self.typed(), cause=error), "bad")
        else:
            self.app.close()
            self.app.held = True
            self.app.say(tr("Saved {name}.", name=self.typed()), "good")


class LoadPrompt(_PathPrompt):
    keys = "load"

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Load:"))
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

    def on_pick(self, key: str) -> None:
        if self._choices:
            before_first = -1 if key == "down" else 0
            picked = before_first if self._picked is None else self._picked
            self._picked = (picked + (1 if key == "down" else -1)) % len(self._choices)

    def on_accept(self, key: str) -> None:
        name = path = self.typed()
        if self._picked is not None:
            name, path, _ = self._choices[self._picked]
        if not path:
            self.app.say(tr("Type a file name, or pick one with the arrows."))
            return
        try:
            loaded = load_file(path)
        except MazeError as error:
            self.app.say(tr("Cannot load {name}: {cause}", name=name, cause=error), "bad")
            return
        if self.game.has_unsaved_edits:
            question = tr("Lose your unsaved edits and load {name}?", name=name)
            self.app.open(Confirm(self.app, question, lambda: self._open(loaded)))
        else:
            self._open(loaded)

    def _open(self, loaded: Loaded) -> None:
        loaded.open_in(self.game)
        self.app.commands.show_loaded(loaded)

    def body(self, height: int) -> list[Row]:
        rows: list[Row] = [[], *self.lines(tr("Samples and maze files here"), "strong")]
        room = max(1, height - len(rows))
        first = max(0, (self._picked or 0) - room + 1)
        shown = self._choices[first : first + room]
        names = [clip_left(printable(name), self.app.width - 4) for name, _, _ in shown]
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
