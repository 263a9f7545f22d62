"""The board at its several scales, the overview, and the camera."""

from dataclasses import replace

import pytest
from helpers import mazes, room
from hypothesis import given

from mousemaze import generate, shortest_route
from mousemaze.game.levels import level_recipe
from mousemaze.tui import theme
from mousemaze.tui.board import Board, Scene

BLOCKS = replace(theme.EMOJI, blocks=True)


def walls_shown(rows):
    """Read an overview back into tiles, as an eye would."""
    upper, lower = [], []
    for row in filter(None, rows):
        cells = [(char, style) for text, style in row[1:] for char in text]
        for halves, line in zip(
            zip(*map(halves_of, cells), strict=True), (upper, lower), strict=True
        ):
            line.append(bytes(halves))
    return tuple(row for pair in zip(upper, lower, strict=True) for row in pair)[1:]


def halves_of(cell):
    char, style = cell
    if char in "▀▄":
        ink, paper = ("wall" in colour for colour in style.split("/"))
        return (ink, paper) if char == "▀" else (paper, ink)
    return char in '|"', char in "|_" or style.endswith("_")


@pytest.mark.parametrize("look", [theme.ASCII, BLOCKS], ids=["letters", "blocks"])
def test_the_overview_shows_every_wall_of_37x79_in_80x24(play, look):
    maze = generate(37, 79, seed=1)
    game = play(maze, look=look)
    game.press("tab")
    game.walk(shortest_route(maze).steps[:60])
    body = game.app.frame()[1:-3]
    assert walls_shown(body) == maze.grid
    shown = {char if look is theme.ASCII else dot for row in body for text, style in row
             for char in text for dot in style.split("/")}  # fmt: skip
    assert shown >= ({"@", ".", "E"} if look is theme.ASCII else {"mouse", "trail", "exit"})


@given(mazes(largest=9))
def test_half_blocks_show_any_maze_exactly(maze):
    board = Board(BLOCKS)
    board.switch_view()
    rows = board.draw(Scene(maze, maze.start, {}, lambda tile: None), 20, 80, 20)
    assert walls_shown(rows)[: maze.rows] == maze.grid


@pytest.mark.parametrize(("size", "zoom"), [((12, 40), 1), ((24, 80), 2), ((50, 200), 5)])
def test_a_small_maze_is_drawn_as_large_as_fits(play, size, zoom):
    game = play(level_recipe(1, 5), size=size, zoom=5)
    top_wall = [line for line in game.lines if line.strip() == "#" * 30 * zoom]
    assert len(top_wall) == 2 * zoom and game.board.count(":>") == 1


def test_a_click_finds_its_tile_at_any_scale(play):
    game = play(room(5), zoom=5)
    game.press("e")
    game.point("press", (2, 3))
    game.press("tab")
    game.point("press", (3, 1))
    assert game.game.maze == room(5).with_wall((2, 3)).with_wall((3, 1))


def test_panning_is_free_and_the_next_move_brings_the_mouse_back(play):
    game = play(level_recipe(20, 1), time=99)
    game.press("tab")
    assert "z looks around" in game.screen and "@" in game.board
    game.press("end", "end", "pagedown", "pagedown")
    game.wait(50)
    assert "E" in game.board and "@" not in game.board and game.time_left == 99
    game.press("right")
    assert "@" in game.board and "E" not in game.board


def test_the_overview_respects_fog(play):
    game = play(level_recipe(5, 1), difficulty="hard")
    game.press("tab")
    assert game.board.count("|") + game.board.count("_") < 40 < game.board.count(":")


@pytest.mark.parametrize("key", "evb")
def test_the_overview_works_in_the_editor_the_browser_and_watch_mode(play, key):
    game = play(level_recipe(5, 1))
    game.press(key, "tab")
    assert "_|" in game.board and "##" not in game.board
    game.press("tab")
    assert "##" in game.board


def test_the_camera_keeps_the_mouse_near_the_middle(play):
    game = play(room(100))
    for steps in ("rd" * 50, "lu" * 15):
        game.walk(steps)
        face = theme.ASCII.mice[steps[-1]].text
        y, line = next((y, line) for y, line in enumerate(game.lines[1:-3]) if face in line)
        x = line.index(face)
        assert abs(y - 9.5) <= 2 and abs(x - 39) <= 8


def test_the_overview_is_left_for_a_maze_that_needs_none(play):
    game = play(level_recipe(9, 1))
    game.press("tab")
    assert "@" in game.board
    game.press("g", "up", "up", "enter")
    assert "Level 1" in game.lines[0] and ":>" in game.board
