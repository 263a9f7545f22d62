"""Opening a file in the game, and saving the game to one."""

import os
from typing import NamedTuple

from mousemaze.files.disk import read_file, write_file
from mousemaze.files.document import Document
from mousemaze.files.ends import EndsUnknown, Overrides
from mousemaze.files.native import write_native
from mousemaze.files.reader import NO_OVERRIDES, read_document
from mousemaze.files.samples import find_file, samples
from mousemaze.game.game import Game
from mousemaze.game.source import Source, unused_name
from mousemaze.generation.generate import blank


class Loaded(NamedTuple):
    """A file that has been read in full, and has not touched the running game yet."""

    document: Document
    name: str
    source: Source | None
    needs_ends: bool = False

    def open_in(self, game: Game) -> None:
        game.open_document(self.document, self.name, self.source)


def load_file(typed: str, given: Overrides = NO_OVERRIDES) -> Loaded:
    path = find_file(typed)
    loaded = load_bytes(read_file(path), os.path.basename(path), given)
    if path in samples().values():  # A sample is never saved over.
        return loaded._replace(name=loaded.name.removesuffix(".txt"))
    return loaded._replace(source=Source.of(path, loaded.document.native))


def load_bytes(data: bytes, name: str, given: Overrides) -> Loaded:
    try:
        return Loaded(read_document(data, given), name, None)
    except EndsUnknown as error:
        if error.draft is None:
            raise
        return Loaded(Document(error.draft, native=False), name, None, needs_ends=True)


def new_file(typed: str, rows: int, cols: int) -> Loaded:
    """A blank grid that will be saved as `typed`, if a name was given."""
    source = Source.of(os.path.expanduser(typed)) if typed else None
    return Loaded(Document(blank(rows, cols)), os.path.basename(typed), source)


def suggested_path(game: Game) -> str:
    """The game's own file, or a new name: a file in another format is left as it is."""
    if game.source and game.source.native:
        return game.source.path
    if game.source:
        return unused_name(os.path.splitext(game.source.path)[0] + "-maze")
    return unused_name(game.name or "maze")


def save_game(game: Game, path: str, now: float) -> None:
    write_file(path, write_native(game.document(now)))
    game.mark_saved(os.path.basename(path), Source.of(path))
