"""A grid as SVG text."""

import re
from collections.abc import Sequence

_LARGEST_TILE, _LONGEST_SIDE = 20, 640  # pixels


def outlines(rows: Sequence[bytes | bytearray], kind: int) -> str:
    """The tiles of one kind as a single path, so that no hairlines show between them."""
    runs = re.compile(re.escape(bytes([kind])) + b"+")
    return "\n".join(
        "".join(
            f"M{run.start()} {row}h{len(run[0])}v1h-{len(run[0])}z" for run in runs.finditer(tiles)
        )
        for row, tiles in enumerate(rows)
    )


def sketch(rows: Sequence[bytes], start: tuple[int, int], exits: Sequence[tuple[int, int]]) -> str:
    """A small picture, with the entrance in green and the exits in red."""
    height, width = len(rows), len(rows[0])
    tile = min(_LARGEST_TILE, _LONGEST_SIDE / max(height, width))
    ends = [(start, "#1a9648"), *((end, "#d7301f") for end in exits)]
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * tile:g}"',
            f' height="{height * tile:g}" viewBox="0 0 {width} {height}">',
            f'<rect width="{width}" height="{height}" fill="#fff"/>',
            f'<path fill="#2f3542" d="{outlines(rows, 1)}"/>',
            *(
                f'<circle cx="{c}.5" cy="{r}.5" r=".42" fill="{colour}"/>'
                for (r, c), colour in ends
            ),
            "</svg>",
        ]
    )
