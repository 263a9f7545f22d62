"""A figure in the format that a file's name asks for."""

from mousemaze.figures.canvas import SvgCanvas
from mousemaze.figures.layout import Figure
from mousemaze.files.pictures import needing_pillow
from mousemaze.maze import Maze, Route
from mousemaze.solve.recording import Recording
from mousemaze.text.language import later

FIGURES = ("svg", "png", "gif")


def write_figure(kind: str, runs: list[Recording], shows_visits: bool) -> str | bytes:
    if kind == "svg":
        figure = Figure(runs, shows_visits, is_animated=False)
        canvas = SvgCanvas(figure.width, figure.height)
        figure.draw(canvas)
        return canvas.finished()
    with needing_pillow():
        from mousemaze.figures import raster
    return raster.gif(runs) if kind == "gif" else raster.png(runs, shows_visits)


def write_png(maze: Maze, route: Route | None, is_answer: bool) -> bytes:
    with needing_pillow():
        from mousemaze.figures import raster
    remark = later("No route: the maze cannot be solved.") if is_answer and not route else ""
    return raster.sheet(maze, route, remark)
