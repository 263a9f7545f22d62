"""The pipeline: bytes -> family -> grid of symbols -> legend -> ends -> Maze, with its doubts."""

from contextlib import suppress
from dataclasses import replace

from mousemaze.files.code import codes_in, read_code
from mousemaze.files.document import Document
from mousemaze.files.doubts import NO_OVERRIDES, Overrides
from mousemaze.files.native import PIECES, NativeFile, read_bare_grid, write_native
from mousemaze.files.pictures import is_picture
from mousemaze.maze import Maze, MazeError
from mousemaze.reader import refusals
from mousemaze.reader.ends import EndsUnknown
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
from mousemaze.reader.own_format import find_own_format, has_our_header, is_puzzle
from mousemaze.reader.plain.layout import separate_grids
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.reader.unclear import Unclear
from mousemaze.text.language import tr

# The first that knows the file reads it. A plain grid is whatever is left.
FAMILIES = (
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
_AS_FLOOR = str.maketrans(PIECES, "." * len(PIECES))


def read_document(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    """The reading that the rules give, or a MazeError that says where and why there is none."""
    file = RawFile(data, given)
    try:
        document = _document_in(file)
    except Unclear as error:
        error.doubts += file.doubts
        raise
    doubts = (*file.doubts, *document.doubts)
    return replace(document, doubts=doubts, native=document.native and not doubts)


def _document_in(file: RawFile) -> Document:
    if is_picture(file.data):
        return _picture_in(file)
    if file.given == NO_OVERRIDES and (document := read_bare_grid(file.exact_text)):
        return document
    if not has_our_header(file) and (codes := codes_in(file.text)):
        return _message_in(file, codes)
    return _drawing_in(file)


def _message_in(file: RawFile, codes: list[tuple[int, str]]) -> Document:
    """Its codes come first, and then any other maze that is drawn in it."""
    drawn_at = _drawn_beside(file, [code for _, code in codes])
    if drawn_at:  # A word that only starts like a code is then no rival.
        codes = [(line, code) for line, code in codes if _maze_of_code(code)]
    if not codes:
        return _drawing_in(file)
    file.choose_among([*(line for line, _ in codes), *drawn_at])
    _check_pick(file)
    picked = file.given.index_among(file.choices)
    if picked >= len(codes):
        return _drawing_after_codes(file, picked - len(codes) + 1)
    document = read_code(codes[picked][1])
    if replace(file.given, pick=None) == NO_OVERRIDES:
        return document
    return read_document(write_native(document).encode(), replace(file.given, pick=None))


def _maze_of_code(code: str) -> Maze | None:
    try:
        return read_code(code).maze
    except MazeError:
        return None


def _drawn_beside(file: RawFile, codes: list[str]) -> list[int]:
    """The lines on which mazes are drawn, unless that is only a picture of one of the codes."""
    trial = RawFile(file.data, replace(file.given, pick=None))
    with suppress(MazeError):
        drawn = _drawing_in(trial).maze if len(file.lines) > 3 else None
        if (
            drawn
            and drawn.rows > 2
            and (trial.choices > 1 or drawn not in map(_maze_of_code, codes))
        ):
            return trial.starts
    return []


def _drawing_after_codes(file: RawFile, number: int) -> Document:
    part = RawFile(file.data, replace(file.given, pick=number))
    document = _drawing_in(part)
    for doubt in part.doubts:
        if not doubt.confirmed_by.pick:  # The whole message has its own numbers.
            others = tuple(replace(other, pick=file.given.pick) for other in doubt.others)
            file.doubts.append(doubt._replace(others=others))
    return document


def _drawing_in(file: RawFile) -> Document:
    if own := find_own_format(file):
        return _own_document(own, file)
    symbols = _symbols_of(file)
    file.starts = file.starts or [(symbols.lines or file.lines)[0].number]
    if is_puzzle(set(symbols.counts)) and not file.given.walls:  # in cells, or in source code
        return replace(_own_document(NativeFile(symbols.rows, symbols.error), file), native=False)
    return _read_symbols(symbols, file)


def _picture_in(file: RawFile) -> Document:
    symbols = picture.read(file)
    is_unsure = any(doubt.is_real for doubt in file.doubts)
    try:
        return _read_symbols(symbols, file)
    except EndsUnknown as error:
        if is_unsure and set(symbols.counts).isdisjoint("SE"):  # It is no use asking for its ends.
            raise refusals.no_grid_in_picture() from None
        advice = tr(
            "paint the entrance green and the exit red, "
            "or give --start ROW,COLUMN and --exit ROW,COLUMN"
        )
        raise EndsUnknown(error.problem, advice, draft=error.draft) from None


def _own_document(own: NativeFile, file: RawFile) -> Document:
    is_as_saved = replace(file.given, pick=None) == NO_OVERRIDES
    if is_as_saved and (maze := own.marked_maze()):
        _check_pick(file)
        return own.document(maze)
    symbols = Symbols([row.translate(_AS_FLOOR) for row in own.rows], walls="#", pointer=own.error)
    try:
        return own.document(_read_symbols(symbols, file).maze, as_saved=False)
    except Unclear as error:
        if error.draft:  # The pieces and the title must outlast the placing of an end.
            error.draft = own.document(error.draft.maze, as_saved=False)
        raise


def _by_family(file: RawFile) -> Symbols:
    symbols = next(found for read in FAMILIES if (found := read(file)))
    is_redrawn = symbols.walls == "#"
    return replace(symbols, walls_in_words=tr("its thin walls")) if is_redrawn else symbols


def _symbols_of(file: RawFile) -> Symbols:
    """The file as one maze; or, if it cannot be that, as several."""
    refusals.refuse_other_notations(file)
    try:
        symbols = _by_family(file)
    except MazeError as error:
        refusals.refuse_rows_in_a_comment(file)
        refusals.refuse_code_with_no_maze(file)
        return _one_of_several(file, error)
    is_scraps = len(symbols.rows) < 4 or set(list(symbols.counts)[:2]) & set("{}[]();")
    if is_scraps and symbols.lines:
        refusals.refuse_code_with_no_maze(file)
    return symbols


def _one_of_several(file: RawFile, refusal: MazeError) -> Symbols:
    parts = separate_grids(file.lines)
    if len(parts) < 2:
        raise refusal
    picked = file.given.index_among(len(parts))
    try:  # One more must be a grid too, or this is a single maze with something wrong in it.
        _by_family(file.only(parts[0 if picked else 1]))
        symbols = _by_family(part := file.only(parts[picked]))
    except MazeError:
        raise refusal from None
    file.doubts.clear()
    file.choose_among([lines[0].number for lines in parts])
    file.doubts += part.doubts
    return symbols


def _check_pick(file: RawFile) -> None:
    pick = file.given.pick
    if pick is not None and not 1 <= pick <= file.choices:
        raise MazeError(
            tr("there is no maze {n}; the file has {total}", n=pick, total=file.choices)
        )


def _read_symbols(symbols: Symbols, file: RawFile) -> Document:
    _check_pick(file)
    return read_maze(symbols, file.given, file.doubts)
