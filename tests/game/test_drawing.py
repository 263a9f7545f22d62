"""Drawing lines, changing the whole maze at once, and pasting."""

import os
from itertools import groupby, product
from pathlib import Path

import pytest
from helpers import BEND, maze_of, mazes, room
from hypothesis import given
from hypothesis import strategies as st

from mousemaze import generate, load
from mousemaze.files.native import written_grid
from mousemaze.game.reshape import resized, swapped
from mousemaze.generation.generate import blank
from mousemaze.tui.events import Paste

RIGHT, DOWN = "shift+right", "shift+down"


@pytest.mark.parametrize("keys", [[RIGHT, RIGHT, DOWN], ["p", "right", "right", "down", "p"]])
def test_shift_or_the_pen_draws_a_line_that_is_one_step_to_undo(play, keys):
    game = play(room(4))
    game.edit("down", *keys, "down")
    assert game.game.maze == maze_of("S... ###. ..#. ...E")
    game.press("u")
    assert game.game.maze == room(4)


def test_a_stroke_into_wall_carves_and_spares_the_ends(play):
    game = play(blank(5, 5))
    game.edit("f", "p", "right")
    assert "Pen: erasing" in game.lines[0]
    assert "p lift pen" in game.footer
    game.press("down", "down", "end", "p")
    assert game.game.maze == maze_of("##### S.### #.### #...E #####")
    game.press(*["shift+left"] * 2)
    assert game.game.maze == maze_of("##### S.### #.### #.##E #####")


def straight_walls(maze):
    """The two ends of each longest straight run of wall inside the border."""
    for rows, turn in ((maze.grid, 1), (list(zip(*maze.grid, strict=True)), -1)):
        for line, tiles in enumerate(rows[1:-1], 1):
            for is_wall, run in groupby(range(len(tiles)), tiles.__getitem__):
                first, *rest = run
                if is_wall and rest:
                    yield (line, first)[::turn], (line, rest[-1])[::turn]


def keys_between(here, there):
    down, right = there[0] - here[0], there[1] - here[1]
    return ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right


def presses(keys):
    """A held key counts as one."""
    return len(list(groupby(keys)))


def test_a_21_by_41_maze_takes_at_most_300_key_presses(play):
    maze = generate(21, 41, seed=3, loops=0)
    walls, cursor, keys = list(straight_walls(maze)), (2, 2), ["e", "n", *"21x41", "enter"]
    assert len(walls) >= 94
    while walls:
        ways = [ends[::turn] for ends in walls for turn in (1, -1)]
        first, last = min(ways, key=lambda ends: presses(keys_between(cursor, ends[0])))
        walls.remove(tuple(sorted((first, last))))
        keys += keys_between(cursor, first) + [f"shift+{k}" for k in keys_between(first, last)]
        cursor = last
    game = play()
    game.press(*keys)
    assert game.game.maze == maze
    assert presses(keys) <= 300


@given(mazes())
def test_swapping_turns_every_tile_but_the_ends(maze):
    other = swapped(maze, maze.start)
    tiles = [(r, c) for r in range(maze.rows) for c in range(maze.cols)]
    assert {t for t in tiles if maze.is_open(t) == other.is_open(t)} == {maze.start, *maze.exits}


@given(mazes(largest=9), st.integers(5, 12), st.integers(5, 12))
def test_resizing_keeps_what_fits(maze, rows, cols):
    other = resized(maze, rows, cols)
    assert (other.rows, other.cols) == (rows, cols)
    kept = set(product(range(1, min(rows, maze.rows) - 1), range(1, min(cols, maze.cols) - 1)))
    assert all(maze.is_open(t) == other.is_open(t) for t in kept - {other.start, *other.exits})
    assert set(maze.exits) & kept <= {other.start, *other.exits}


@pytest.mark.parametrize("size", [(5, 6), (7, 20), (12, 14)])
def test_a_closed_border_stays_closed_and_takes_its_gates_along(size):
    other = resized(blank(9, 11), *size)
    assert str(other).replace("E", "#") == str(blank(*size)).replace("E", "#")
    assert other.exits[0][1] == size[1] - 1


def test_a_drawing_can_be_shifted_and_loses_nothing(play):
    game = play("###### S#...# #....E #....# ######")
    game.edit("right", "right", "c", "m", "right", "down")
    assert written_grid(game.game.working_copy.document).split() == [
        "######",
        "#....#",
        "S.#~.#",
        "#....E",
        "######",
    ]
    game.press(*["down"] * 2, *["right"] * 3, "esc", "right", "right")
    assert written_grid(game.game.working_copy.document).split()[1] == "S#~..#"
    assert "(1, 4)" in game.lines[0]


@pytest.mark.parametrize(
    "keys", [["p", "right", "right"], [RIGHT, RIGHT], ["right", " ", "right", " "]]
)
@pytest.mark.parametrize(("key", "row"), [("c", "S~~~.E"), ("k", "SOOO.E"), ("e", "S###.E")])
def test_a_piece_chooses_the_brush_and_everything_paints_with_it(play, key, row, keys):
    game = play("S....E ......")
    game.edit("right", key, *keys)
    assert written_grid(game.game.working_copy.document).split()[0] == row


def test_a_drag_lays_ice_round_walls_and_a_second_takes_it_away(play):
    game = play("S...#.E .......")
    game.edit("down", "c")
    assert "Brush: ~~ ice" in game.lines[0]
    assert "e ## wall  c ~~ ice  k [] box" in game.footer
    for row in ("S~~~#~E", "S...#.E"):
        game.point("press", (0, 1))
        game.point("drag", (0, 5))
        assert written_grid(game.game.working_copy.document).split()[0] == row
    game.press("e")
    assert not game.game.maze.is_open((0, 5))
    assert "Brush: ## wall" in game.lines[0]


def test_a_stroke_of_ice_on_too_large_a_maze_says_so(play):
    game = play(generate(5, 101, seed=1))
    game.edit("c", RIGHT)
    assert "at most 100 tiles a side" in game.screen


@pytest.mark.parametrize("maze", [generate(9, 15, seed=1), blank(7, 7), "S.E", "S. .E"])
def test_the_editor_opens_where_e_does_something(play, maze):
    game = play(maze)
    game.press("e", "e")
    assert game.game.has_unsaved_edits


def test_build_asks_and_a_puzzle_starts_small_with_ice_on_the_brush(play):
    game = play(zoom=5)
    game.press("esc", "o")
    assert "a maze or a puzzle?" in game.screen
    game.press("down", "enter", " ")
    assert "~" in game.board
    assert game.app.window.board.is_zoomed
    assert game.game.maze.rows < 10


def test_resizing_asks_for_the_size_and_keeps_the_cursor_inside(play):
    game = play(blank(9, 30))
    game.edit("end", "end", "r")
    assert "Resize to: 9x30" in game.screen
    game.press(*"3x", "enter")
    assert "rows x columns" in game.screen
    game.press("6", "enter")
    assert "from 5 to 2049" in game.screen
    game.press("ctrl+u", *"６×７", "enter", "o")
    assert (game.game.maze.rows, game.game.maze.cols) == (6, 7)
    assert "(1, 6)" in game.lines[0]
    game.press("u", "u")
    assert game.game.maze == blank(9, 30)


def test_a_new_maze_can_be_undone_and_is_not_saved_over_the_old_one(play):
    game = play()
    game.edit("s", *"old", "enter", "up", "e", "n")
    assert "unsaved edits" in game.screen
    game.press("y", "7", "enter")
    assert game.game.maze == blank(7, 7)
    game.press("s", "enter", "u", "s", "enter")
    assert load("maze.txt") == blank(7, 7)
    assert load("old") == maze_of(BEND).with_wall((0, 0), False)


@pytest.mark.parametrize("text", ["many", "SE", "", "no\nyes\nq\n", "\x1b[2J\0"])
def test_a_paste_that_is_no_maze_is_ignored(play, text):
    game = play()
    game.edit("up", "e", Paste(text))
    assert "The paste" in game.screen
    assert game.game.has_unsaved_edits


def test_a_pasted_maze_opens_after_the_usual_question(play):
    game = play()
    game.edit("up", "e", Paste("S.#\r#.E\r"))
    assert "unsaved edits" in game.screen
    game.press("y")
    assert game.game.maze == maze_of("S.# #.E")


AS_DROPPED = '"my maze (1).txt"' if os.name == "nt" else "my\\ maze\\ \\(1\\).txt "


@pytest.mark.parametrize("dropped", [AS_DROPPED, "'my maze (1).txt'\n"])
def test_in_a_prompt_a_paste_is_text_and_a_dropped_file_opens(play, dropped):
    Path("my maze (1).txt").write_text("S..E")
    game = play()
    game.press("l", Paste(dropped))
    assert "Load: " + dropped.strip() in game.screen
    game.press("enter")
    assert game.game.maze == maze_of("S..E")


@pytest.mark.parametrize(("key", "words"), [("o", "swapped"), ("f", "filled"), ("g", "two steps")])
def test_a_key_that_does_much_says_what(play, key, words):
    game = play(blank(7, 7))
    game.press("e", key)
    assert words in game.screen
