"""Random mazes, written in every family, read back as the same maze or say what was unsure."""

import csv
import re
import shlex
import subprocess
import sys
from pathlib import Path

import notations
import pytest
from helpers import maze_of, mazes, tries
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from notations import rows_of

from mousemaze import Maze, MazeError, generate, load, shortest_route
from mousemaze.files.doubts import Overrides
from mousemaze.generation.generate import closed
from mousemaze.reader.read import read_document

ODD = st.integers(3, 9).map(lambda cells: 2 * cells + 1)
LATTICES = st.builds(
    generate,
    ODD,
    ODD,
    seed=st.integers(0, 999),
    algorithm=st.sampled_from(["backtracker", "prim"]),
    loops=st.just(0),
)
TITLES = st.sampled_from(["", "Maze for lab 3\n\n", "// 迷宫\n"])


def read(text, **given):
    return read_document(text.encode(), Overrides(**given))


def grid_text(maze, symbols, between=""):
    return "".join(between.join(row) + "\n" for row in rows_of(maze, symbols))


@settings(max_examples=tries(25))
@pytest.mark.parametrize("write", notations.SOURCES)
@given(LATTICES)
def test_source_code(write, maze):
    assert read(write(maze)).maze == maze


@settings(max_examples=tries(40))
@pytest.mark.parametrize("write", [*notations.DRAWINGS, lambda maze: notations.box(maze, 4)])
@given(LATTICES, TITLES, st.sampled_from(["", "   "]))
def test_drawings(write, maze, title, indent):
    assert read(title + re.sub("(?m)^(?=.)", indent, write(maze))).maze == maze


@settings(max_examples=tries(40))
@pytest.mark.parametrize(
    "write", [*notations.BY_CELL, lambda maze: notations.hexadecimal(maze, "udrl")]
)
@given(LATTICES.map(closed))
def test_walls_by_cell(write, maze):
    assert read(write(maze)).maze.grid == maze.grid


def test_a_spreadsheet_may_have_resaved_pyamaze():
    maze = closed(generate(7, 9, seed=1))
    rows = [
        [cell, *sides[::-1]] for cell, *sides in csv.reader(notations.pyamaze(maze).splitlines())
    ]
    text = "Lab 3\n" + "".join('"' + '"; "'.join(row) + '"\n' for row in rows)
    assert read(text).maze.grid == maze.grid


def test_each_family_has_its_own_ends():
    maze = closed(generate(33, 33, seed=1, loops=0))
    hexadecimal = read(notations.hexadecimal(maze) + "\n0,2\n5,1\nSSEE\n").maze
    assert (hexadecimal.start, hexadecimal.exits) == ((5, 1), ((3, 11),))
    agent = read(notations.pyamaze(maze)).maze
    assert (agent.start, agent.exits) == ((31, 31), ((1, 1),))
    for write in (notations.cell_list, notations.line_art):
        contest = read(write(maze.with_wall((31, 2)))).maze
        assert (contest.start, contest.exits) == ((31, 1), ((15, 15), (15, 17), (17, 15), (17, 17)))


WALLS_AND_FLOORS = [
    "10",
    "01",
    "20",
    "13",
    "■□",
    "⬛⬜",
    "🧱🌿",
    "XO",
    "#0",
    "*0",
    "墙路",
    "W.",
    "@_",
    "ab",
    "$ ",
    "0 ",
]
MARKERS = st.sampled_from(["", "SE", "PE", "MC", "AB", "45", "🐭🧀"])


@settings(max_examples=tries(400))
@given(
    LATTICES, st.sampled_from(WALLS_AND_FLOORS), MARKERS, st.sampled_from(["", " ", ","]), TITLES
)
def test_any_symbols_can_be_wall_and_floor(maze, symbols, markers, between, title):
    assume(not set(symbols.upper()) & set(markers) and not (" " in symbols and between))
    document = read(title + grid_text(maze, symbols + (markers or symbols[1] * 2), between))
    assert document.maze == maze
    assert (symbols in ("10", "墙路")) != (f"wall '{symbols[0]}'" in " ".join(document.notes))


@settings(max_examples=tries(500))
@given(
    mazes(smallest=3, largest=8),
    st.sampled_from(["10SE", "#.SE", "# SE", "X_SE", "■□SE"]),
    st.sampled_from(["", ","]),
)
def test_small_sparse_and_borderless_grids_read_back_or_say_what_was_unsure(maze, symbols, between):
    text = grid_text(maze, symbols, between)
    # Nothing shows where a grid ends if a whole side of it is blank.
    sides = [
        *rows_of(maze, symbols)[:: maze.rows - 1],
        *list(zip(*rows_of(maze, symbols), strict=True))[:: maze.cols - 1],
    ]
    assume(all("".join(side).strip() for side in sides))
    try:
        document = read(text)
    except MazeError as error:
        assert error.line, text
    else:
        assert document.maze == maze or "--walls" in " ".join(document.notes), text


@pytest.mark.parametrize("symbols", ["1000", "#.SE", "# SE"])
def test_a_last_column_that_is_all_floor_is_kept(symbols):
    maze = maze_of("S#.. .#.. ...E")
    assert read(grid_text(maze, symbols)).maze == maze
    if symbols != "1000":
        open_side = maze_of("S#.. ...E .#.. ##..").with_ends((0, 0), [(1, 2)])
        assert read(grid_text(open_side, symbols)).maze == open_side


@given(LATTICES, st.sampled_from([" ", ""]))
def test_a_classroom_maze_with_no_route_still_has_none(maze, between):
    shut = maze.with_wall(shortest_route(maze).path[3])
    document = read(grid_text(shut, "1000", between))
    assert document.maze == shut
    assert "--walls" not in " ".join(document.notes)


def test_the_option_that_a_note_names_gives_the_other_reading():
    text = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n"
    document = read(text)
    assert document.maze.grid[0] == b"\1\0\0\0"
    (option,) = shlex.split(" ".join(document.notes).partition("--walls=")[2])[:1]
    assert read(text, walls=option).maze == maze_of("S### ..#. #.## ...E")


@pytest.mark.parametrize("remark", ["# 0 = wall, 1 = path", "// 1表示通路，0表示墙", "wall: 0"])
def test_a_remark_tips_the_balance(remark):
    grid = "S 1 0\n0 1 0\n0 1 1\n0 0 E\n"
    assert read(grid).maze.is_open((1, 0))
    assert not read(f"{remark}\n{grid}").maze.is_open((1, 0))


def test_cells_can_be_longer_than_one_symbol():
    maze = generate(7, 7, seed=1)
    text = grid_text(maze, ["-1", "0", "0", "0"], " ")
    assert read(text).maze == read(text, walls="-1").maze == maze


def test_coordinates_that_fit_only_from_1_are_read_so():
    document = read("1 1\n2 3\n0 0 1\n1 0 0\n")
    assert document.maze == maze_of("S.# #.E")
    assert "from 1" in document.notes[0]


@pytest.mark.parametrize(
    "options", ["", "--trace --method dfs", "--picture", "--picture --ascii --trace", "--lang zh"]
)
def test_our_own_report_opens_as_its_maze(cli, options):
    maze = load("tiny", start=(5, 3), exits=[(1, 5)])
    report = cli("solve", "tiny", "--start", "5,3", "--exit", "1,5", *options.split()).stdout
    assert read(report).maze == maze


@given(LATTICES, st.sampled_from(["10*", "108", "102", "# .", "# *", "#.x", "X o"]))
def test_a_route_drawn_on_a_grid_is_floor(maze, symbols):
    rows = rows_of(maze, symbols[:2] + symbols[1] * 2)
    for row, col in shortest_route(maze).path:
        rows[row][col] = symbols[2]
    assert read("\n".join(map("".join, rows))).maze == maze


def test_of_several_mazes_the_first_is_the_guess_and_another_can_be_picked(cli):
    first, second = generate(7, 7, seed=1), generate(9, 7, seed=2)
    Path("two.py").write_text(notations.python_program(first) + notations.python_program(second))
    assert (load("two.py", guess=True), load("two.py", pick=2)) == (first, second)
    assert "choose with --pick N" in cli("solve", "two.py", "--guess").stderr
    assert "there is no maze 3" in cli("solve", "two.py", "--pick", 3).stderr


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("1 1 1 1\n1 0 2 1\n1 0 0 0\n1 1 1 1", "#### #.S# #..E ####"),
        ("x x x x\nx F . x\nx . . x\nx x . x", "#### #E.# #..# ##S#"),
        ("B   B   B   B\n.   .   B   B\nB   .   .   .\nB   B   B   B", "#### S.## #..E ####"),
        ("0 0 1 0 0\n" * 5, "S.#.. ..#.. ..#.. ..#.. ..#.E"),
        ("0 1 0\n" * 3, "S#. .#. .#E"),
        ("S 0 0\n0 1 0\n1 1 E", "S.. .#. ##E"),
        ("m = [[0,0,0],[0,-1,0],[0,0,0]]", "S.. .#. ..E"),
        ("m = [[0,0,0],[1,0,0]]\nstart={y:0,x:2}\nend={y:0,x:0}", "E.S #.."),
        ("#I###\n#   #\n###X#", "#S### #...# ###E#"),
        ("int m[a + 2][b + 2] = {{0,0,0},{1,0,0}};\nmgpath(0, 2, 1, 1);", "..S #E."),
        ('{"maze": [{"row": ["s", " ", "x"]}, {"row": ["x", " ", "e"]}]}', "S.# #.E"),
        ("m = [[0,0,0],[1,0,0]]\nstart = (9, 9)\nend = (0, 1)", "S.. #.E"),
    ],
)
def test_other_peoples_habits(text, picture):
    assert read(text).maze == maze_of(picture)


def test_a_row_of_zeros_may_be_written_short():
    assert read("int m[3][4] = {{0}, {1, 1, 1, 0}, {0}};").maze == Maze(
        [[0] * 4, [1, 1, 1, 0], [0] * 4], (0, 0), (2, 3)
    )


@pytest.mark.parametrize(
    ("write", "damage", "cause"),
    [
        (notations.pyamaze, lambda text: text[:-17], "is missing"),
        (notations.cell_list, lambda text: text + "0 0 1 1 1 1\n", "listed twice"),
        (
            notations.hexadecimal,
            lambda text: text[:15] + "0F"[text[15] == "0"] + text[16:],
            "disagree",
        ),
        (notations.underscores, lambda text: text[:-20], "cut off"),
    ],
)
def test_damage_is_reported_with_its_place(write, damage, cause):
    with pytest.raises(MazeError, match=cause) as caught:
        read(damage(write(closed(generate(19, 19, seed=1, loops=0)))))
    assert caught.value.line > 1


def test_without_pillow_a_picture_says_what_to_install():
    Path("maze.pbm").write_text("P1\n3 3\n1 1 1\n0 0 0\n1 1 1\n")
    script = "import sys, runpy; sys.modules['PIL'] = None; runpy.run_module('mousemaze')"
    result = subprocess.run(
        [sys.executable, "-c", script, "solve", "maze.pbm"], capture_output=True
    )
    assert result.returncode == 2
    assert b"pip install pillow" in result.stderr


def test_underscores_with_no_bar_between_their_columns():
    maze = generate(7, 7, seed=839, loops=0)
    assert read(notations.underscores(maze)).maze == maze
