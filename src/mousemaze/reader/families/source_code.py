"""A maze in C, C++, Java, Python, JavaScript or JSON: a whole file, or a pasted array."""

from dataclasses import replace

from mousemaze.reader.code.arrays import Array, find_arrays, split_comments
from mousemaze.reader.code.named_ends import named_ends
from mousemaze.reader.families.line_art import read_lines
from mousemaze.reader.plain.layout import layout_of_strings
from mousemaze.reader.plain.tiles import cut_into_tiles, separated_cells
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few


def read(file: RawFile) -> Symbols | None:
    text, given = file.text, file.given
    if set(given.walls) & set("[]{}") or not any(mark in text for mark in ("[", "{", "(", "=")):
        return None
    code, comments = split_comments(text)
    arrays = find_arrays(code)
    if not arrays and (arrays := find_arrays(comments)):
        file.notes.append(tr("The maze was found in a comment."))
    if not arrays:
        return None
    index = max(0, min(given.pick, len(arrays)) - 1)
    array = arrays[index]
    if len(arrays) > 1:
        lines = first_few([str(each.rows[0].number) for each in arrays], 5)
        note = tr(
            "The file has {total} mazes, at lines {lines}. This is maze {n}; choose with --pick N.",
            total=len(arrays),
            lines=lines,
            n=index + 1,
        )
        file.notes.append(note)
    symbols = _tiles(array, file)
    # The ends that belong to this maze stand after it, or else after the maze before it.
    before = arrays[index - 1].end if index else 0
    after = arrays[index + 1].start if index + 1 < len(arrays) else len(code)
    facts = named_ends(code, [(array.end, after), (before, array.start)])
    remarks = _without(text, arrays)
    return replace(symbols, facts=facts, remarks=remarks, choices=len(arrays))


def _tiles(array: Array, file: RawFile) -> Symbols:
    walls_named = bool(file.given.walls)
    if not array.is_strings:
        return separated_cells(array.rows, walls_named)
    if not walls_named and (drawing := read_lines(array.rows, file.notes)):
        return drawing
    return cut_into_tiles(layout_of_strings(array.rows), walls_named, file.notes)


def _without(text: str, arrays: list[Array]) -> str:
    """The comments and the constants, but not the statements, whose numbers mean other things."""
    code, comments = split_comments(
        text[: arrays[0].start][-50_000:] + text[arrays[-1].end :][:50_000]
    )
    constants = [line for line in code.splitlines() if not set(line) & set("([<>!+")]
    defines = [line for line in comments.splitlines() if line.strip()]
    return "\n".join(defines + constants).replace("_", " ")
