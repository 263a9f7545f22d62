"""The few things that a figure is drawn with, and how SVG draws them. Lengths are in pixels."""

from collections.abc import Sequence
from html import escape
from typing import Protocol

from mousemaze.text.sketch import outlines

Point = tuple[float, float]


class Canvas(Protocol):
    def tiles(
        self, rows: Sequence[bytes | bytearray], colours: Sequence[str], at: Point, size: int
    ) -> None:
        """A grid whose bytes are places in `colours`."""

    def box(self, at: Point, width: float, height: float, colour: str) -> None: ...

    def disc(self, middle: Point, radius: float, colour: str) -> None: ...

    def line(self, points: list[Point], width: float, colour: str) -> None: ...

    def text(
        self, middle: Point, text: str, size: int, colour: str, from_left: bool = False
    ) -> None: ...


class SvgCanvas:
    def __init__(self, width: int, height: int) -> None:
        self._parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" font-family="sans-serif">'
        ]
        self.box((0, 0), width, height, "#fff")

    def tiles(
        self, rows: Sequence[bytes | bytearray], colours: Sequence[str], at: Point, size: int
    ) -> None:
        self._parts.append(f'<g transform="translate({at[0]:g} {at[1]:g}) scale({size})">')
        self.box((0, 0), len(rows[0]), len(rows), colours[0])
        for kind, colour in reversed(list(enumerate(colours))[1:]):
            self._parts.append(f'<path fill="{colour}" d="{outlines(rows, kind)}"/>')
        self._parts.append("</g>")

    def box(self, at: Point, width: float, height: float, colour: str) -> None:
        size = f'width="{width:g}" height="{height:g}"'
        self._parts.append(f'<rect x="{at[0]:g}" y="{at[1]:g}" {size} fill="{colour}"/>')

    def disc(self, middle: Point, radius: float, colour: str) -> None:
        place = f'cx="{middle[0]:g}" cy="{middle[1]:g}"'
        self._parts.append(f'<circle {place} r="{radius:g}" fill="{colour}"/>')

    def line(self, points: list[Point], width: float, colour: str) -> None:
        corners = " ".join(f"{x:g},{y:g}" for x, y in points)
        self._parts.append(
            f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="{width:g}"'
            ' stroke-linejoin="round"/>'
        )

    def text(
        self, middle: Point, text: str, size: int, colour: str, from_left: bool = False
    ) -> None:
        place = f'x="{middle[0]:g}" y="{middle[1] + 0.35 * size:g}"'
        look = (
            f'font-size="{size}" fill="{colour}" text-anchor="{"start" if from_left else "middle"}"'
        )
        self._parts.append(f"<text {place} {look}>{escape(text)}</text>")

    def finished(self) -> str:
        return "\n".join([*self._parts, "</svg>\n"])
