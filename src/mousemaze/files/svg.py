"""A maze as a sheet to print: A4, turned to suit the maze, in black with the route in red."""

from collections.abc import Iterator
from html import escape

from mousemaze.maze import WALL, Maze, Pos, Route
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count, straight_runs
from mousemaze.text.sketch import outlines
from mousemaze.text.width import printable, width

# All in millimetres.
_SHORT_SIDE, _LONG_SIDE, _MARGIN, _TEXT_BAND, _LARGEST_TILE = 210, 297, 15, 14, 14
_INK, _RED, _GREEN, _GOLD = "#222", "#d22", "#9d9", "#fd5"
_PEN = {"r": "h", "d": "v", "l": "h-", "u": "v-"}


def write_svg(
    maze: Maze, title: str, route: Route | None, is_answer: bool, rulers_from: int | None
) -> str:
    wide = maze.cols > maze.rows
    page_width, page_height = (_LONG_SIDE, _SHORT_SIDE) if wide else (_SHORT_SIDE, _LONG_SIDE)
    room = page_width - 2 * _MARGIN, page_height - 2 * (_MARGIN + _TEXT_BAND)
    tile = min(room[0] / maze.cols, room[1] / maze.rows, _LARGEST_TILE)
    left, top = (page_width - tile * maze.cols) / 2, (page_height - tile * maze.rows) / 2
    title = printable(title) or tr("Maze")
    caption = tr("Find the way from S to E.")
    if route:
        caption = tr("Shortest route: {moves}", moves=move_count(route.moves))
    elif is_answer:
        caption = tr("No route: the maze cannot be solved.")
    title_size = min(8, 1.6 * room[0] / max(1, width(title)))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{page_width}mm" height="{page_height}mm"'
        f' viewBox="0 0 {page_width} {page_height}" font-family="sans-serif" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{page_width}" height="{page_height}" fill="#fff"/>',
        _text(title, page_width / 2, top - (7 if rulers_from is None else 11), title_size),
        f'<g transform="translate({left:.3f} {top:.3f}) scale({tile:.6f})">',
        f'<path fill="{_INK}" d="{outlines(maze.grid, WALL)}"/>',
        *([] if rulers_from is None else _grid_and_rulers(maze, rulers_from, tile)),
        *([_route_line(route)] if route else []),
        _end(maze.start, "S", _GREEN),
        *(_end(end, "E", _GOLD) for end in maze.exits),
        "</g>",
        _text(caption, page_width / 2, page_height - top + 10, 4.5),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _text(text: str, x: float, y: float, size: float) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{_INK}">{escape(text)}</text>'


def _grid_and_rulers(maze: Maze, first: int, tile: float) -> Iterator[str]:
    """Every row and column is numbered if there is room, or else every fifth, tenth and so on."""
    needed = 2.2 * len(str(max(maze.rows, maze.cols))) + 0.5
    every = next(n for n in (1, 5, 10, 50, 100, 500) if n * tile >= needed)
    across = "".join(f"M0 {row}h{maze.cols}" for row in range(maze.rows + 1))
    down = "".join(f"M{col} 0v{maze.rows}" for col in range(maze.cols + 1))
    yield f'<path d="{across}{down}" stroke="#999" stroke-width="{min(0.1, 0.2 / tile):.3f}"/>'
    yield f'<g transform="scale({1 / tile:.6f})">'
    for col in range(-first % every, maze.cols, every):
        yield _text(str(col + first), (col + 0.5) * tile, -2, 3.5)
    for row in range(-first % every, maze.rows, every):
        yield _text(str(row + first), -5, (row + 0.5) * tile + 1.2, 3.5)
    yield "</g>"


def _route_line(route: Route) -> str:
    strokes = "".join(f"{_PEN[direction]}{n}" for direction, n in straight_runs(route.steps))
    return (
        f'<path d="M{route.start[1] + 0.5} {route.start[0] + 0.5}{strokes}" fill="none"'
        f' stroke="{_RED}" stroke-width="0.3" stroke-linejoin="round"/>'
    )


def _end(tile: Pos, letter: str, colour: str) -> str:
    # Drawn ten times the size and scaled down: some viewers round a tiny font away.
    return (
        f'<g transform="translate({tile[1] + 0.5} {tile[0] + 0.5}) scale(0.1)">'
        f'<circle r="4.6" fill="{colour}"/>{_text(letter, 0, 2.5, 7)}</g>'
    )
