"""A maze to play from a file, a paste, a bookmark or a blank grid."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import cycle

from mousemaze.files.code import codes_in, read_code
from mousemaze.files.disk import expand_home, read_file
from mousemaze.files.document import Document, is_same_puzzle
from mousemaze.files.doubts import NO_OVERRIDES, Overrides
from mousemaze.files.keys import Fields
from mousemaze.files.names import find_file, is_given_code, puzzle_samples, samples
from mousemaze.game.bookmark import Bookmark
from mousemaze.game.maze_to_play import MazeFile, MazeToPlay
from mousemaze.game.player import Player
from mousemaze.game.records.settings import BOOKMARK
from mousemaze.game.way import Choice, Unfinished
from mousemaze.game.ways import WAYS, caption_of, from_document, named_by
from mousemaze.generation.generate import blank
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.storage import readings_of
from mousemaze.text.language import tr
from mousemaze.text.width import printable


def pasted(text: str, today: date | None = None) -> MazeToPlay:
    """Raises MazeError unless it is a maze. A single line is more likely a word."""
    to_play = load_bytes(text.encode("utf-8", "replace"), NO_OVERRIDES, today)
    if to_play.document.maze.rows < 2 and not codes_in(text):
        raise MazeError(tr("it is a single line"))
    return to_play


def load_file(typed: str, given: Overrides = NO_OVERRIDES, today: date | None = None) -> MazeToPlay:
    if is_given_code(typed):
        return load_bytes(typed.encode(), given, today)
    path = find_file(typed)
    to_play = load_bytes(read_file(path), given, today)
    source = MazeFile.of(path, to_play.document.native)
    if path in (samples() | puzzle_samples()).values():  # A sample is never saved over.
        return replace(to_play, name=source.name.removesuffix(".txt"))
    return replace(to_play, name=source.name, source=source)


def load_bytes(data: bytes, given: Overrides, today: date | None = None) -> MazeToPlay:
    """The best reading. If it is in doubt, the others follow in turn, round and round."""
    readings = cycle(readings_of(data, given))
    document = next(readings)
    return replace(
        from_document(document, today), readings=readings if document.real_doubts else None
    )


def other_reading(to_play: MazeToPlay) -> MazeToPlay:
    return read_as(to_play, next(to_play.readings or iter(()), to_play.document))


def read_as(to_play: MazeToPlay, document: Document) -> MazeToPlay:
    """The same file, read another way."""
    return replace(
        from_document(document), name=to_play.name, source=to_play.source, readings=to_play.readings
    )


def new_file(typed: str, rows: int, cols: int) -> MazeToPlay:
    """A blank grid that will be saved as `typed`, if a name was given."""
    source = MazeFile.of(expand_home(typed)) if typed else None
    name = source.name if source else ""
    return MazeToPlay(Document(blank(rows, cols)), name, source, is_own_drawing=True)


def carried_on(player: Player, poll: Poll = no_poll) -> MazeToPlay:
    """Where the player left off, or else their level."""
    with suppress(MazeError):
        return reopened(Bookmark.read(player.records.get(BOOKMARK) or ""), player, poll)
    return their_level(player)


def their_level(player: Player) -> MazeToPlay:
    return WAYS[0].start(Choice(), player, no_poll)


def reopened(bookmark: Bookmark, player: Player, poll: Poll = no_poll) -> MazeToPlay:
    """Raises MazeError if it makes no sense, since the records can be changed by hand."""
    way, words = named_by(bookmark.way)
    with suppress(ValueError):
        if way and not bookmark.code:
            return way.carry_on(words, player, poll)
        if way:
            copy = replace(read_code(bookmark.code), title=printable(bookmark.title))
            document, source = _as_in_its_file(copy, bookmark.file)
            described = replace(document, saved=Fields({"way": bookmark.way}))
            return replace(from_document(described), name=bookmark.name, source=source)
    raise MazeError(tr("The records do not say enough to open it."))


def _as_in_its_file(copy: Document, file: MazeFile | None) -> tuple[Document, MazeFile | None]:
    """A code holds no comments, and saving must not drop them."""
    if not (file and file.is_unchanged):
        return copy, None
    with suppress(MazeError):
        own = load_file(file.real_path).document if file.native else None
        if own and is_same_puzzle(own, copy):
            return own, file
    return copy, file._replace(native=False)


def under_way(player: Player) -> list[Unfinished]:
    """Newest first."""
    rounds = [each for way in WAYS for each in way.unfinished(player)]
    return sorted(rounds, key=lambda each: each.when, reverse=True)


def name_of(bookmark: Bookmark) -> str:
    return caption_of(bookmark.way) or printable(bookmark.title or bookmark.name) or tr("Puzzle")
