"""A maze drawn as the game draws it, but printed."""

import sys
from collections.abc import Iterator

from mousemaze.game.survey import Signposts
from mousemaze.maze import Maze, Pos, Route
from mousemaze.solve.grid import no_poll
from mousemaze.solve.recording import Recording, Visit
from mousemaze.tui import theme
from mousemaze.tui.scales import Zoom
from mousemaze.tui.scene import Scene, tiles_in
from mousemaze.tui.theme import Tile


def picture(
    maze: Maze, route: Route | None, trace: Recording | None, ascii_only: bool
) -> Iterator[str]:
    signposts = Signposts(route or Route(maze.start, ""), no_poll)

    def floor(tile: Pos) -> Tile | None:
        given_up = trace and trace.visit(tile, trace.last_step) is Visit.FINISHED
        return theme.ARROWS.get(signposts.at(tile), theme.ABANDONED if given_up else None)

    look = theme.choose_look(ascii_only)
    scene = Scene(
        maze, maze.start, {maze.start: look.mice[route.steps[0] if route else "r"]}, floor
    )
    coloured = sys.stdout.isatty() and theme.colour_wanted() and not theme.is_bare_console()
    for row in range(maze.rows):
        (spans,) = Zoom().draw(tiles_in(scene, look, range(row, row + 1), range(maze.cols)))
        yield "".join(_coloured(*span) if coloured else span[0] for span in spans)


def _coloured(text: str, style: str) -> str:
    colours = zip((30, 40), theme.STYLES[style].basic, strict=True)
    codes = ";".join(str(base + colour) for base, colour in colours if colour != theme.DEFAULT)
    return f"\x1b[{codes}m{text}\x1b[0m" if codes else text
