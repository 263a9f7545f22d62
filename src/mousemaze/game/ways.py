"""The one list of ways to play, and which of them a description names.

docs/architecture.md has the steps for adding one.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from mousemaze.files.document import Document
from mousemaze.files.doubts import Doubt
from mousemaze.files.keys import Fields
from mousemaze.game.chase.way import ChaseWay
from mousemaze.game.daily.way import Daily
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.puzzles.way import Puzzles
from mousemaze.game.race.way import Levels
from mousemaze.game.records.file import data_folder
from mousemaze.game.records.settings import BOOKMARK, DIFFICULTY, STEERING
from mousemaze.game.records.store import Records
from mousemaze.game.referee import LOST
from mousemaze.game.way import Way
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable

WAYS: list[Way] = [Levels(), Puzzles(), ChaseWay(), Daily()]  # in the menu's order


def open_records(folder: Path | None = None) -> Records:
    kinds = [kind for way in WAYS for kind in way.record_kinds]
    return Records(folder or data_folder(), [DIFFICULTY, STEERING, BOOKMARK, LOST, *kinds])


def named_by(description: str) -> tuple[Way | None, list[str]]:
    """The way, and the words that are for it alone."""
    name, *words = description.split() or [""]
    return next((way for way in WAYS if way.name == name), None), words


def way_for(opened: WorkingCopy) -> Way:
    """A maze that names no way is for the first that can play it."""
    if way := named_by(opened.description)[0]:
        return way
    return next(way for way in WAYS if way.has_pieces == bool(opened.document.pieces))


def from_document(document: Document, today: date | None = None) -> MazeToPlay:
    """Raises MazeError if its saved round cannot be played."""
    to_play = _as_described(document)
    for way in WAYS:
        to_play = to_play if to_play.way else way.recognised(to_play, today)
    return to_play


def _as_described(document: Document) -> MazeToPlay:
    saved = document.saved
    if not saved:
        return MazeToPlay(document)
    way, words = named_by(saved.texts["way"])
    plain = replace(document, saved=Fields(), native=False)
    if way is None:
        name = printable(saved.texts["way"].partition(" ")[0][:20])
        text = tr("Its round is left out: there is no way to play called '{name}'.", name=name)
        return MazeToPlay(replace(plain, doubts=(*plain.doubts, Doubt(text))))
    if way.has_pieces != bool(document.pieces):
        return MazeToPlay(plain.without(list(saved.texts)))
    progress = saved.only(lambda key: key != "way").read(way.saved_keys)
    try:
        return replace(way.resume(words, document, progress), progress=progress)
    except MazeError:
        raise
    except ValueError:
        raise saved.bad_value("way") from None


def caption_of(description: str) -> str:
    way, words = named_by(description)
    with suppress(ValueError):
        return way.caption(words) if way else ""
    return ""


def for_editing(to_play: MazeToPlay) -> MazeToPlay:
    way = named_by(to_play.way)[0]
    return way.for_editing(to_play) if way else to_play
