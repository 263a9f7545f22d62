"""The pipeline: bytes -> family -> grid of symbols -> legend -> ends -> Maze, with its doubts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mousemaze.files.document import Document
from mousemaze.files.doubts import NO_OVERRIDES, Doubt, Overrides, Unclear
from mousemaze.files.native import find_native, read_native
from mousemaze.files.pictures import is_picture
from mousemaze.maze import Maze, MazeError
from mousemaze.reader.families import (
    box_drawing,
    cell_table,
    hex_cells,
    line_art,
    moving_ai,
    picture,
    plain_grid,
    report,
    source_code,
    two_matrices,
    underscores,
)
from mousemaze.reader.legend import read_maze
from mousemaze.reader.plain.layout import separate_grids
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr

# The first that knows the file reads it. A plain grid is whatever is left.
FAMILIES = (
    picture.read,
    report.read,
    moving_ai.read,
    cell_table.read_pyamaze,
    cell_table.read_mms,
    hex_cells.read,
    two_matrices.read,
    source_code.read,
    line_art.read,
    box_drawing.read,
    underscores.read,
    plain_grid.read,
)
_MOST_READINGS = 200


def readings(data: bytes, given: Overrides = NO_OVERRIDES) -> Iterator[Document]:
    """Every reading that a person might want to see, best first, or else a MazeError.

    A refusal that the person can settle leads to readings too, and becomes their doubt.
    """
    choices, refusals = [given], []
    seen: set[Maze] = set()
    inherited: list[Doubt] = []
    for choice in islice(choices, _MOST_READINGS):
        try:
            document = read_document(data, choice)
            maze, doubts = document.maze, list(document.doubts)
        except Unclear as error:
            refusals.append(error.problem)
            choices += _untried(error.doubts, choices)
            if not error.draft:
                inherited = inherited or error.doubts[:1]
                continue
            document, maze, doubts = Document(error.draft, native=False), error.draft, error.doubts
        except MazeError as error:
            refusals.append(error)
            continue
        choices += _untried(doubts, choices)
        if maze not in seen:
            seen.add(maze)
            yield replace(document, doubts=tuple(dict.fromkeys(inherited + doubts)))
    if not seen:
        raise refusals[0]


def _untried(doubts: list[Doubt], choices: list[Overrides]) -> list[Overrides]:
    return [other for doubt in doubts for other in doubt.others if other not in choices]


def read_document(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    """The best reading, or a MazeError that says where and why there is none."""
    file = RawFile(data, given)
    text = "" if is_picture(data) else file.exact_text
    if given == NO_OVERRIDES and (document := read_native(text)):
        return replace(document, doubts=tuple(file.doubts))
    native = find_native(text)
    pieces = _doubt_about_pieces(native.rows if native else text[:20_000].split())
    file.doubts += pieces
    try:
        if native:  # Its grid was changed by hand, or the options change it.
            symbols = Symbols(native.rows, native.grid, lambda line, col: line.indent + col, "#")
            document = native.document(_maze_of(symbols, file), given == NO_OVERRIDES)
        else:
            document = Document(_maze_of(_symbols_of(file), file), native=False)
    except MazeError as error:
        error.cause += "".join(f". {doubt.text}" for doubt in pieces)
        if isinstance(error, Unclear):
            error.doubts += file.doubts
        raise
    return replace(document, doubts=tuple(file.doubts))


def _doubt_about_pieces(rows: list[str]) -> list[Doubt]:
    symbols = set("".join(rows))
    if set("#SE") <= symbols <= set("#.SE~OD") and not symbols.isdisjoint("~OD"):
        return [
            Doubt(
                tr("~, O and D are a puzzle's pieces only below the line: mousemaze 3"),
                is_real=True,
            )
        ]
    return []


def _by_family(file: RawFile) -> Symbols:
    return next(found for read in FAMILIES if (found := read(file)))


def _symbols_of(file: RawFile) -> Symbols:
    """The file as one maze; or, if it cannot be that, as several."""
    before = len(file.doubts)
    try:
        symbols = _by_family(file)
    except MazeError as error:
        if is_picture(file.data):
            raise
        source_code.refuse_if_bare(file)
        refusal = error
    else:
        is_scraps = len(symbols.rows) < 4 or set(list(symbols.counts)[:2]) & set("{}[]();")
        if is_scraps and symbols.lines:
            source_code.refuse_if_bare(file)
        return symbols
    parts = separate_grids(file.lines)
    if len(parts) < 2:
        raise refusal
    picked = max(0, min(file.given.pick, len(parts)) - 1)
    try:  # One more must be a grid too, or this is a single maze with something wrong in it.
        _by_family(file.only(parts[0 if picked else 1]))
        symbols = _by_family(part := file.only(parts[picked]))
    except MazeError:
        raise refusal from None
    file.doubts[before:] = [file.choice_among([lines[0].number for lines in parts]), *part.doubts]
    return replace(symbols, choices=len(parts))


def _maze_of(symbols: Symbols, file: RawFile) -> Maze:
    pick = file.given.pick
    if not 1 <= pick <= symbols.choices:
        raise MazeError(
            tr("there is no maze {n}; the file has {total}", n=pick, total=symbols.choices)
        )
    return read_maze(symbols, file.given, file.doubts)
