"""Where a mask changes between wall and floor, and where the maze lies in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from PIL import Image

Box = tuple[int, int, int, int]  # left, top, right, bottom

# An edge this much shorter than the longest may be noise, or the round end of a line.
FAINT = 0.22


@dataclass(frozen=True)
class Edges:
    """For each place along one axis, how many pixels of wall begin there and how many end."""

    begins: list[int]
    ends: list[int]

    @property
    def length(self) -> int:
        return len(self.begins)

    def every(self) -> list[float]:
        """Each place with any change at all, which suits only a crisp picture."""
        return [place for place in range(self.length) if self.begins[place] or self.ends[place]]


def edges_down(mask: Image.Image) -> Edges:
    """Each row of pixels is one long integer, so that two rows are compared in one step."""
    pixels = mask.convert("1", dither=Image.Dither.NONE).tobytes()
    step = len(pixels) // mask.height
    rows = (int.from_bytes(pixels[top : top + step]) for top in range(0, len(pixels), step))
    begins, ends = [0], [0]
    for upper, lower in pairwise(rows):
        begins.append((lower & ~upper).bit_count())
        ends.append((upper & ~lower).bit_count())
    return Edges(begins, ends)


def peaks(counts: list[int]) -> list[float]:
    """The middle of each clear edge. A soft edge is spread over neighbouring places."""
    faint = FAINT * max(counts)
    runs = groupby(range(len(counts)), key=lambda place: counts[place] > faint)
    groups = (list(run) for is_clear, run in runs if is_clear)
    return [
        sum(place * counts[place] for place in group) / sum(counts[place] for place in group)
        for group in groups
    ]


def likely_boxes(mask: Image.Image) -> Iterator[Box]:
    """The box round all the walls, then round the largest block, which leaves out a caption."""
    whole = box = mask.getbbox()
    if whole is None or box is None:
        return
    yield whole
    # The second cut finds what was beside the first.
    for _ in range(2):
        columns, rows = mask.crop(box).getprojection()
        (left, right), (top, bottom) = _longest_run(columns), _longest_run(rows)
        box = box[0] + left, box[1] + top, box[0] + right, box[1] + bottom
        if not mask.crop(box).getbbox():
            return
    if box != whole:
        yield box


def _longest_run(is_inked: list[int]) -> tuple[int, int]:
    # A gap of a pixel or two may be a grid line.
    runs = re.finditer(rb"\x01(?:\x00{0,2}\x01)*+", bytes(is_inked))
    return max((run.span() for run in runs), key=lambda span: span[1] - span[0])
