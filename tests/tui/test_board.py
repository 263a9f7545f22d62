"""The board at its several scales, the overview, and the camera."""

import re

import pytest
from helpers import mazes, room, text_of
from hypothesis import given

from mousemaze import generate, shortest_route
from mousemaze.files.doubts import Overrides
from mousemaze.game.levels import level_recipe
from mousemaze.game.opening import load_bytes
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.tui import theme
from mousemaze.tui.board import Board, Scene
from mousemaze.tui.paint import FLOOR, Tile, paint
from mousemaze.tui.rows import row_width
from mousemaze.tui.scales import Overview
from mousemaze.tui.sprites import THINGS, drawing

BLOCKS = theme.BLOCKS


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
        halves = tuple("wall" in colour for colour in style.split("/")[:2])
        return halves if char == "▀" else halves[::-1]
    return char in '|"', char in "|_" or style.endswith("_")


@pytest.mark.parametrize("look", [theme.ASCII, BLOCKS], ids=["letters", "blocks"])
def test_the_overview_shows_every_wall_of_37x79_in_80x24(play, look):
    maze = generate(37, 79, seed=1)
    game = play(maze, look=look)
    game.press("tab")
    game.walk(shortest_route(maze).steps[:60])
    body = game.app.frame()[1:-2]
    assert walls_shown(body) == maze.grid
    assert "@" in game.board
    assert "E" in game.board
    assert "ribbon" in str(body) if look.blocks else "." in game.board


@given(mazes(largest=9))
def test_half_blocks_show_every_wall_that_no_letter_covers(maze):
    board = Board()
    board.switch_view()
    rows = board.draw(Scene(maze, maze.start, {}, lambda tile: None), BLOCKS, 20, 80, 20)
    for row, col in (maze.start, *maze.exits):
        maze = maze.with_wall((row - 1, col), False) if row and row % 2 == 0 else maze
    assert walls_shown(rows)[: maze.rows] == maze.grid


@pytest.mark.parametrize(("size", "zoom"), [((12, 40), 1), ((24, 80), 2), ((50, 200), 5)])
def test_a_small_maze_is_drawn_as_large_as_fits(play, size, zoom):
    game = play(level_recipe(1, 5), size=size, zoom=5)
    board = [line.strip() for line in game.lines[1:] if "##" in line or "==" in line]
    assert len(board) == 9 * zoom
    assert board[0] == "#" * 30 * zoom


def test_a_click_finds_its_tile_at_any_scale(play):
    game = play(room(5), zoom=5)
    game.edit()
    game.point("press", (2, 3))
    game.press("tab")
    game.point("press", (3, 1))
    assert game.game.maze == room(5).with_wall((2, 3)).with_wall((3, 1))


def test_panning_is_free_and_the_next_move_brings_the_mouse_back(play):
    game = play(level_recipe(20, 1), time=99)
    game.press("tab")
    assert "z looks around" in game.screen
    assert "@" in game.board
    game.press("end", "end", "pagedown", "pagedown")
    game.wait(50)
    assert "E" in game.board
    assert "@" not in game.board
    assert game.time_left == 99
    game.press("right")
    assert "@" in game.board
    assert "E" not in game.board


def test_the_overview_respects_fog(play):
    game = play(level_recipe(5, 1), difficulty="hard")
    game.press("tab")
    assert game.board.count("|") + game.board.count("_") < 40


@pytest.mark.parametrize("key", "evb")
def test_the_overview_works_in_the_editor_the_browser_and_watch_mode(play, key):
    game = play(level_recipe(5, 1))
    game.press(key, "tab")
    assert "_|" in game.board
    assert "##" not in game.board
    game.press("tab")
    assert "##" in game.board


def test_the_camera_keeps_the_mouse_near_the_middle(play):
    game = play(room(100))
    for steps in ("rd" * 50, "lu" * 15):
        game.walk(steps)
        face = THINGS[f"mouse {steps[-1]}"].letters
        y, line = next((y, line) for y, line in enumerate(game.lines[1:-3]) if face in line)
        x = line.index(face)
        assert abs(y - 10) <= 2
        assert abs(x - 39) <= 8


def test_the_overview_is_left_for_a_maze_that_needs_none(play):
    game = play(level_recipe(9, 1))
    game.press("tab")
    assert "@" in game.board
    game.press("g", "up", "up", "enter")
    assert "Level 1" in game.lines[0]
    assert ":>" in game.board


CREATURES = [name for name, thing in THINGS.items() if thing.emoji]


@pytest.mark.parametrize("look", [theme.ASCII, theme.EMOJI, BLOCKS], ids=str)
@pytest.mark.parametrize("size", range(1, 6))
def test_every_thing_takes_exactly_its_tile_and_no_two_creatures_look_alike(look, size):
    pictures = {name: paint(Tile("floor", name), size, look) for name in THINGS}
    assert all(list(map(row_width, rows)) == [2 * size] * size for rows in pictures.values())
    texts = [
        tuple("".join(text for text, _ in row) for row in pictures[name]) for name in CREATURES
    ]
    assert len(set(texts)) == len(texts) - (4 if size == 1 and look.emoji else 0)
    assert all(drawing(name, size, look.blocks) for name in CREATURES) or size == 1
    assert size == 1 or look.blocks or "".join(map("".join, texts)).isascii()


def test_the_trail_is_one_ribbon(play):
    game = play("S.# #.# #.E", look=BLOCKS)
    game.walk("rdd")
    ribbon = [[text for text, style in row if "ribbon" in style] for row in game.app.frame()]
    assert list(filter(None, ribbon)) == [["▙▄▖▐"], ["▌▐"]]  # The floor is the ink.


def test_no_frame_can_run_out_of_colour_pairs():
    """Curses has 256, and starts afresh between two frames once 160 are in use."""
    walls = ["wall 0"]
    tiles = [Tile(wall, ways=ways) for wall in walls for ways in ("", "d")]
    grounds = "floor", "light floor", "ice", "light ice"
    pieces = "mouse r", "box", "puppy", "paw", "exit", "ice", "arrow r", "bitten"
    tiles += [Tile(ground, name) for ground in grounds for name in pieces]
    for size in range(1, 6):
        styles = {style for tile in tiles for row in paint(tile, size, BLOCKS) for _, style in row}
        assert 10 < len({theme.style_named(each).rich for each in {*theme.STYLES, *styles}}) < 96


@pytest.mark.parametrize("size", [2, 3, 5])
def test_in_letters_a_mouse_on_ice_stays_bright_and_the_ice_still_shows(size):
    *head, feet = paint(Tile("ice", "mouse r"), size, theme.ASCII)
    assert head == paint(Tile("floor", "mouse r"), size, theme.ASCII)[:-1]
    assert "/ice/" in feet[0][1]


def test_each_group_of_levels_has_its_palette_and_the_last_seconds_another(play):
    def walls(game):
        return set(re.findall(r"wall \d", str(game.app.frame())))

    assert [walls(play(level_recipe(level, 1))) for level in (1, 4, 5, 20)] == [
        {f"wall {palette}"} for palette in (0, 0, 1, 4)
    ]
    game = play(time=6)
    game.press("right")
    game.wait(1.5)
    assert walls(game) == {f"wall {theme.ALARM}"}


def test_the_exit_differs_from_a_crumb_by_more_than_hue_in_the_overview():
    (row,) = Overview(blocks=True).draw(
        [[Tile("floor", "exit"), Tile("floor", "crumb")], [FLOOR] * 2]
    )
    assert [text for text, _ in row] == ["E", "+"]
    assert row[0][1].startswith("black/yellow")


def grounds(game):
    frame = game.app.frame()[1:-2]
    return {style.split("/")[1] for row in frame for _, style in row if "/" in style}


def test_a_puzzle_is_chequered_and_a_level_is_not(play):
    assert {"floor", "light floor", "ice", "light ice"} <= grounds(play(shipped_puzzle(34)))
    assert "light floor" not in grounds(play(level_recipe(1, 1)))
    assert " .   ." in play(shipped_puzzle(26)).board  # for terminals with few colours or none


def test_a_puzzle_shows_only_walls_that_touch_the_floor_except_in_the_editor(play):
    game = play(load_bytes(text_of("##### ##### #SOE# #####").encode(), Overrides()))
    assert game.board.count("##") == 12
    game.press("e")
    assert game.board.count("##") == 17


@pytest.mark.parametrize("size", range(2, 6))
def test_the_mouse_keeps_its_ears_whichever_way_it_goes(size):
    faces = [drawing(f"mouse {way}", size, in_pixels=True) for way in "rdlu"]
    assert len({tuple(face[:2]) for face in faces}) == 1
    assert len(set(map(tuple, faces))) == 4


@pytest.mark.parametrize(("thing", "colour"), [("mouse r", "white"), ("exit", "yellow")])
def test_an_emoji_that_the_font_lacks_still_shows_as_a_bright_tile(thing, colour):
    assert paint(Tile("floor", thing), 1, BLOCKS)[0][0][1].split("/")[1] == colour


def test_the_puppy_leaves_a_trace_of_its_two_steps(play):
    game = play(load_bytes(text_of("ES.....D").encode(), Overrides()))
    game.press(" ")
    game.wait(1)
    assert "DD''''" in game.board
    game.press("u")
    assert "''" not in game.board
