"""A maze that is ready to be opened in the game: from a file, from a recipe, or blank."""

from dataclasses import dataclass, replace

from mousemaze.files.disk import expand_home, read_file
from mousemaze.files.document import Document
from mousemaze.files.ends import EndsUnknown
from mousemaze.files.reader import NO_OVERRIDES, read_document
from mousemaze.files.samples import find_file, samples
from mousemaze.files.symbols import Overrides
from mousemaze.game.recipe import Recipe, recipe_of
from mousemaze.game.source import Source
from mousemaze.generation.generate import blank
from mousemaze.maze import MazeError
from mousemaze.text.language import tr


@dataclass(frozen=True)
class Opening:
    """Making one can fail or take long, so it is made in full before the game is touched."""

    document: Document
    name: str = ""
    source: Source | None = None
    recipe: Recipe | None = None
    level: int | None = None
    difficulty: str | None = None  # None leaves it to the player
    needs_ends: bool = False
    is_recovered: bool = False
    is_unsaved: bool = False  # it holds edits that are in no file


def generated(recipe: Recipe, difficulty: str | None = None) -> Opening:
    document = Document(recipe.build())
    return Opening(document, recipe=recipe, level=recipe.level, difficulty=difficulty)


def pasted(text: str) -> Opening:
    """Raises MazeError unless it is a maze. A single line is more likely a word."""
    opening = load_bytes(text.encode("utf-8", "replace"), NO_OVERRIDES)
    if opening.document.maze.rows < 2:
        raise MazeError(tr("it is a single line"))
    return opening


def load_file(typed: str, given: Overrides = NO_OVERRIDES) -> Opening:
    path = find_file(typed)
    opening = load_bytes(read_file(path), given)
    source = Source.of(path, opening.document.native)
    if path in samples().values():  # A sample is never saved over.
        return replace(opening, name=source.name.removesuffix(".txt"))
    return replace(opening, name=source.name, source=source)


def load_bytes(data: bytes, given: Overrides) -> Opening:
    try:
        document = read_document(data, given)
    except EndsUnknown as error:
        if error.draft is None:
            raise
        return Opening(Document(error.draft, native=False), needs_ends=True)
    saved = document.progress
    if saved is None:
        return Opening(document)
    recipe = recipe_of(document.maze, *saved.generated, saved.level) if saved.generated else None
    return Opening(document, recipe=recipe, level=saved.level, difficulty=saved.difficulty)


def without_chase(opening: Opening) -> Opening:
    """A saved stage as a plain maze, which can be edited but is not saved over the chase."""
    saved = opening.document.progress
    return Opening(Document(opening.document.maze)) if saved and saved.stage else opening


def new_file(typed: str, rows: int, cols: int) -> Opening:
    """A blank grid that will be saved as `typed`, if a name was given."""
    source = Source.of(expand_home(typed)) if typed else None
    return Opening(Document(blank(rows, cols)), source.name if source else "", source)
