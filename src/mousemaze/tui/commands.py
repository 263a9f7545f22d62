"""What the keys shared by several modes do. Anything that would lose something asks first.

Modes are imported when first opened, to keep the first frame quick.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mousemaze.files.document import DIFFICULTY_NAMES
from mousemaze.text.language import tr
from mousemaze.text.phrases import difficulty_name, sentences
from mousemaze.tui.modes.confirm import Confirm
from mousemaze.tui.modes.pause import Pause

if TYPE_CHECKING:
    from mousemaze.game.opening import Loaded
    from mousemaze.tui.app import App


class Commands:
    def __init__(self, app: App) -> None:
        self._app, self._game = app, app.game

    def quit(self) -> None:
        def finish() -> None:
            self._app.finished = True

        self._ask_first(finish, tr("Quit this round?"), tr("Quit and lose your unsaved edits?"))

    def retry(self) -> None:
        self._ask_first(self._afresh(self._game.retry), tr("Give up this round and retry?"))

    def new_maze(self) -> None:
        self._replace_maze(self._afresh(lambda: self._game.open_recipe(self._game.next_recipe())))

    def blank(self) -> None:
        from mousemaze.game.opening import new_file

        def start() -> None:
            new_file("", *self._app.fitting_size()).open_in(self._game)
            self._app.close_all()
            self.edit()

        self._replace_maze(start)

    def _replace_maze(self, act: Callable[[], None]) -> None:
        self._ask_first(
            act,
            tr("Give up this round for a new maze?"),
            tr("Lose your unsaved edits for a new maze?"),
        )

    def difficulty(self) -> None:
        index = DIFFICULTY_NAMES.index(self._game.difficulty)
        chosen = DIFFICULTY_NAMES[(index + 1) % len(DIFFICULTY_NAMES)]
        name = difficulty_name(chosen)

        def change() -> None:
            self._game.set_difficulty(chosen)
            self._app.say(tr("Difficulty: {name}.", name=name), "good")

        self._ask_first(self._afresh(change), tr("Start again on {name}?", name=name))

    def _afresh(self, change: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            change()
            self._app.close_all()

        return act

    def _ask_first(self, act: Callable[[], None], mid_round: str, unsaved: str = "") -> None:
        if unsaved and self._game.has_unsaved_edits:
            self._app.open(Confirm(self._app, unsaved, act))
        elif self._game.round.under_way:
            self._app.open(Confirm(self._app, mid_round, act))
        else:
            act()

    def pause(self) -> None:
        self._app.open(Pause(self._app))

    def help(self) -> None:
        from mousemaze.tui.modes.help import Help

        self._app.open(Help(self._app))

    def edit(self) -> None:
        from mousemaze.tui.modes.edit import Edit

        if isinstance(self._app.mode, Pause):
            self._app.close()
        self._app.open(Edit(self._app))

    def routes(self) -> None:
        from mousemaze.tui.modes.routes import Routes

        self._game.round.mark_helped()
        self._app.open(Routes(self._app))

    def watch(self) -> None:
        from mousemaze.tui.modes.watch import Watch

        self._game.round.mark_helped()
        self._app.open(Watch(self._app))

    def save(self) -> None:
        from mousemaze.tui.modes.files import SavePrompt

        self._close_passing_modes()
        self._app.open(SavePrompt(self._app))

    def load(self) -> None:
        from mousemaze.tui.modes.files import LoadPrompt

        self._close_passing_modes()
        self._app.open(LoadPrompt(self._app))

    def _close_passing_modes(self) -> None:
        while self._app.mode.passing:
            self._app.close()

    def show_loaded(self, loaded: Loaded) -> None:
        """Greet a file that the game has just opened."""
        app = self._app
        app.close_all()
        if loaded.needs_ends:
            self.edit()
            app.say(tr("The file does not say where the ends are. Place them with i and x."))
        elif loaded.document.progress:
            self.pause()
        if loaded.document.notes:
            app.say(sentences(*loaded.document.notes))
