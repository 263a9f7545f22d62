"""Play the installed game in a pseudo-terminal, and save its screen as the README's picture.

python scripts/screenshot.py
"""

import os
import sys
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

from mousemaze import generate, shortest_route

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.svg"
ROWS, COLS, SEED = 24, 80, 24680
CELL_WIDTH, CELL_HEIGHT, BORDER = 10, 20, 12
PAPER, INK = "#1c1c24", "#e4e4e4"


def play(words: list[str], keys: str) -> pyte.Screen:
    screen = pyte.Screen(COLS, ROWS)
    stream = pyte.ByteStream(screen)
    with tempfile.TemporaryDirectory() as records:
        env = {
            "TERM": "screen-256color",
            "LC_ALL": "C.UTF-8",
            "XDG_DATA_HOME": records,
            "NO_COLOR": "",
        }
        game = pexpect.spawn(
            sys.executable,
            ["-m", "mousemaze", *words],
            dimensions=(ROWS, COLS),
            env=os.environ | env,
        )
        game.expect(r"\?")
        stream.feed(game.before + game.after)
        game.delaybeforesend = 0.2  # a human pace, so that the clock shows a likely time
        for key in keys:
            game.send(key)
        game.expect(pexpect.TIMEOUT, timeout=0.5)
        stream.feed(game.before)
        game.close(force=True)
    return screen


def colours(cell: pyte.screens.Char) -> tuple[str, str]:
    ink = INK if cell.fg == "default" else f"#{cell.fg}"
    paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
    return (paper, ink) if cell.reverse else (ink, paper)


def drawing(screen: pyte.Screen) -> str:
    width, height = COLS * CELL_WIDTH + 2 * BORDER, ROWS * CELL_HEIGHT + 2 * BORDER
    blocks, letters = [], []
    for row in range(ROWS):
        cells, top = screen.buffer[row], BORDER + row * CELL_HEIGHT
        for (ink, paper), run in groupby(range(COLS), lambda col, cells=cells: colours(cells[col])):
            cols = list(run)
            if paper != PAPER:
                place = f'x="{BORDER + cols[0] * CELL_WIDTH}" y="{top}"'
                size = f'width="{len(cols) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
                blocks.append(f'<rect {place} {size} fill="{paper}"/>')
            # Each character is placed by itself, so that the viewer's font cannot shift a row.
            letters += [
                f'<text x="{BORDER + col * CELL_WIDTH}" y="{top + 15}" fill="{ink}">'
                f"{escape(cells[col].data)}</text>"
                for col in cols
                if cells[col].data.strip() and ink != paper
            ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="16">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
            '<g shape-rendering="crispEdges">',
            *blocks,
            "</g>",
            *letters,
            "</svg>\n",
        ]
    )


def main() -> None:
    steps = shortest_route(generate(19, 39, seed=SEED)).steps  # the size of level 4
    keys = steps[: len(steps) // 2].translate(str.maketrans("rdlu", "dsaw")) + "h"
    PICTURE.write_text(drawing(play(["--level", "4", "--seed", str(SEED)], keys)), encoding="utf-8")


if __name__ == "__main__":
    main()
