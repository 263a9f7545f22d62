"""Typing a file's name, and the prompt that saves."""

import os

from mousemaze.files.browse import completions, dropped_name, shared_start, typed_folder
from mousemaze.files.disk import expand_home
from mousemaze.game.game import Game
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.tui.modes.base import Close, Hold, Next, Open, Say
from mousemaze.tui.modes.confirm import Confirm
from mousemaze.tui.modes.prompt import Prompt
from mousemaze.tui.window import Window


class PathPrompt(Prompt):
    def completions(self) -> list[str]:
        return completions(self.text)

    def complete(self) -> Next:
        names = [self.default] if self.default and not self.text else self.completions()
        folder = len(typed_folder(self.text))
        self.edit(shared_start(names) or self.text)
        if not names:
            return Say(tr("No name starts like that."), "faint")
        if len(names) == 1:
            return None
        shown = "  ".join(name[folder:] for name in names[:12])
        return Say(shown + ("  ..." if len(names) > 12 else ""), "faint")

    def typed(self) -> str:
        return dropped_name(self.text.strip()) if self.text else self.default


class SavePrompt(PathPrompt):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window, tr("Save as:"), game.open_maze.suggested_path())

    def accept(self) -> Next:
        path, source = expand_home(self.typed()), self.game.open_maze.source
        if not path:
            return Say(tr("Type a file name."))
        if not os.path.isfile(path) or (source and source.may_overwrite(path)):
            return self._save(path)
        question = (
            tr("{name} is in another format. Overwrite it in mousemaze's?", name=self.typed())
            if source and source.is_file(path) and not source.native
            else tr("{name} exists. Overwrite it?", name=self.typed())
        )
        return Open(Confirm(self.game, self.window, question, lambda: self._save(path)))

    def _save(self, path: str) -> Next:
        try:
            self.game.save(path, self.window.now)
        except MazeError as error:
            return Say(tr("Cannot save {name}: {cause}", name=self.typed(), cause=error), "bad")
        return [Close(), Hold(), Say(tr("Saved {name}.", name=self.typed()), "good")]
