"""What the reader is unsure of: said as data, settled by an option or by a key."""

import csv
import json
import re
import shlex
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import notations
import pytest
from helpers import ROOT, maze_of
from PIL import Image
from spellings import ART, ART_MAZE, DIGITS, DOLLAR, MAZE, NATIVE, PACKED, REFUSED, read, written

from mousemaze import MazeError, generate, shortest_route
from mousemaze.files.doubts import Overrides
from mousemaze.generation.generate import closed
from mousemaze.reader.read import read_document
from mousemaze.storage import readings_of

FOLDER = ROOT / "tests" / "samples" / "mazes" / "doubts"
CASES = list(csv.DictReader((FOLDER / "cases.tsv").read_text().splitlines(), delimiter="\t"))
RAT = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n"
OPEN_BOX = "#####\n#...#\n#.#.#\n#...#\n#####\n"


def readings(data):
    return readings_of(data, Overrides())


REFUSALS = {
    "program-without-maze.c.txt": "no maze was found in this code",
    "edge-list.txt": "a list of pairs",
    "cell-per-line.txt": "one cell's four walls on each line",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_kind_opens_rightly_or_says_what_settles_it(cli, case):
    path, flags = FOLDER / case["file"], case["flags"].split()
    plain = cli("solve", path, "--json")
    if case["expect"] == "refuse":
        assert REFUSALS[case["file"]] in plain.stderr
        assert plain.returncode == 2
        return
    solved = cli("solve", path, "--json", "--guess", *flags) if plain.returncode == 2 else plain
    found = json.loads(solved.stdout)
    got = found["rows"], found["cols"], "{},{}".format(*found["start"]), found["moves"] or "none"
    assert tuple(map(str, got)) == (case["rows"], case["cols"], case["start"], case["moves"])
    if case["expect"] == "doubt":
        assert flags[0] in plain.stderr
        assert not plain.stdout


# Each with the maze that its advice must be able to reach.
ADVISED = {
    "a rival legend": (RAT, read(RAT, walls="0").maze),
    "a stray symbol": (NATIVE.replace("#.#...", "#.#.?."), MAZE),
    "a stray wall": (NATIVE.replace("#.#.#.#", "#.?.#.#"), MAZE),
    "two entrances": (NATIVE.replace("S..", "S.S"), MAZE),
    "no exit": (NATIVE.replace("E", "."), MAZE),
    "no entrance": (NATIVE.replace("S", "."), MAZE),
    "no ends": ("11111\n11011\n10011\n11111\n", maze_of("##### ##S## #E.## #####")),
    "guessed ends": (OPEN_BOX, maze_of("##### #..S# #.#.# #E..# #####")),
    "many gaps and no border": ("000\n010\n001\n", maze_of("S.E .#. ..#")),
    "an end on a wall": (PACKED + "0 0\n3 6\n", MAZE),
    "ends in unknown words": ("start=(0,2) end=(3,2)\n" + DIGITS, MAZE),
    "a named end that misfits": (
        "m = [[0,0,0],[1,0,0]]\nstart = (9, 9)\nend = (0, 1)",
        maze_of(".ES #.."),
    ),
    "unusual markers": (written("#.MC"), MAZE),
    "an empty cell": (written("1000", ",").replace("0,0,0,0", "0,,0,0", 1), MAZE),
    "rows like words": ("wxyww\nhijkw\nwwwlw\n", maze_of("#..## S...# ###E#")),
    "several grids": (ART + "\n" + NATIVE, MAZE),
    "water": ("type octile\nheight 2\nwidth 3\nmap\n.W.\n@W.\n", maze_of("S.. #.E")),
}


@pytest.mark.parametrize(("text", "wanted"), ADVISED.values(), ids=ADVISED)
def test_following_the_advice_arrives_at_the_maze(text, wanted):
    """As a person would: only with options that have been named, each set as best they can."""
    rows = [row for row in text.split("\n") if len(row) == wanted.cols]
    pairs = (zip(row, tiles, strict=True) for row, tiles in zip(rows, wanted.grid, strict=False))
    best = {"--start": {"start": wanted.start}, "--exit": {"exits": wanted.exits}}
    best |= {"--pick": {"pick": 2}}
    best |= {"--walls": {"walls": "".join({s for pair in pairs for s, wall in pair if wall})}}
    tries = [{}]
    for given in tries:
        try:
            document = read(text, **given)
            if document.maze == wanted:
                return
            said = " ".join(document.notes)
        except MazeError as error:
            said = error.cause
        for option, value in re.findall(r"(--[a-z]+)(?:=(\S+))?", said):
            more = {"walls": shlex.split(value)[0]} if value else best[option]
            tries += [given | more] * (given | more not in tries)
    pytest.fail(f"no advice led there; tried {tries}")


@pytest.mark.parametrize("text", [text for text, _ in ADVISED.values()], ids=ADVISED)
def test_the_game_opens_it_and_names_no_option(play, text):
    Path("file").write_text(text)
    game = play()
    game.press("l", *"file", "enter")
    for _ in range(3):
        assert not re.search("--[a-z]", game.screen)
        game.press("o")
    assert "file" in game.lines[0]


@pytest.mark.parametrize("text", [row[0] for row in REFUSED.values()], ids=REFUSED)
def test_no_refusal_in_the_game_names_an_option(text):
    try:
        said = [doubt.text for doubt in next(readings(read_bytes(text))).doubts]
    except MazeError as error:
        said = [error.cause]
    assert said
    assert not re.search("--[a-z]", " ".join(said))


def read_bytes(text):
    return text if isinstance(text, bytes) else text.encode()


def opened(play, text):
    Path("file").write_text(text)
    game = play()
    game.press("l", *"file", "enter")
    return game


@pytest.mark.parametrize("text", [NATIVE, DIGITS, DOLLAR, ART, "Lab 3\n" + PACKED, "010\n000\n010"])
def test_a_clean_file_opens_straight_into_play(play, text):
    assert "0 moves" in opened(play, text).lines[0]


def test_o_shows_the_other_reading_and_enter_accepts_it(play):
    game = opened(play, RAT)
    assert "Is this right?" in game.lines[0]
    assert game.lines[-2].strip() == (
        "Wall: '0'; 4x4; from (0, 0) to (3, 3); shortest route 6 moves."
    )
    first = game.game.maze
    game.press("o")
    other = game.game.maze
    assert game.lines[-2].strip().startswith("Wall: '1'; 4x4; from (2, 0) to")
    assert game.lines[-2].endswith("no route.")
    game.press("o")
    assert game.game.maze == first == read(RAT, walls="0").maze
    game.press("o", "enter")
    assert "0 moves" in game.lines[0]
    assert game.game.maze == other


def test_o_goes_through_a_files_mazes(play):
    game = opened(play, f"One\n{ART}\nTwo\n{NATIVE}\n3 3\n0 1 0\n0 0 0\n0 1 0\n")
    assert "3 mazes, at lines 1, 8, 15" in game.screen
    assert game.game.maze == ART_MAZE
    game.press("o")
    assert "This is maze 2" in " ".join(game.screen.split())
    assert game.game.maze == MAZE
    game.press("o", "o")
    assert game.game.maze == ART_MAZE


def test_placing_the_ends_is_neither_an_edit_nor_help(play):
    game = opened(play, "Title\n11111\n11011\n10011\n11111\n")
    assert "No entrance or exit was found" in game.screen
    assert "Skipped" in game.screen
    game.press("down", "left", "x", "right", "i", "enter")
    assert game.game.maze == maze_of("##### ##.## #ES## #####")
    assert not game.game.has_unsaved_edits
    assert "helped" not in game.lines[0]


def test_the_command_line_hands_a_doubt_to_the_game(start):
    Path("two").write_text(NATIVE.replace("S..", "S.S"))
    game = start("two")
    game.see("a second entrance.", "o other reading")
    game.press("o", "enter")
    game.see("0 moves")


@pytest.mark.parametrize(
    "program",
    [
        "import sys\n\ndef solve(grid):\n    return bfs(grid)\n\nprint(solve(sys.stdin))\n",
        "class Maze {\n  int[][] g;\n  void read() {\n    g = new int[9][9];\n  }\n}\n",
        "function go(x) {\n  if (x) {\n    go(x - 1);\n  }\n}\n",
    ],
)
def test_a_program_with_no_maze_is_told_so(program):
    with pytest.raises(MazeError, match="no maze was found in this code"):
        read(program)


@pytest.mark.parametrize(
    ("size", "is_cut_off"), [("5 8", False), ("3 5", False), ("6 7", True), ("7 6", True)]
)
def test_only_too_few_rows_mean_a_file_that_was_cut_off(size, is_cut_off):
    if is_cut_off:
        with pytest.raises(MazeError, match="cut off"):
            read(f"{size}\n{DIGITS}")
    else:
        document = read(f"{size}\n{DIGITS}")
        assert document.maze == MAZE
        assert document.doubts[0].is_real


def test_cells_may_be_words_and_an_unknown_word_is_named():
    rows = written(['"wall"', '"path"', '"start"', '"end"'], ", ", "  [{}],\n")
    assert read(f"const m = [\n{rows}];").maze == MAZE
    with pytest.raises(MazeError, match="'lava' is not one tile's symbol"):
        read('m = [[0,0,0],\n[0,"lava",1],\n[0,0,0],\n[1,0,0]]')


def test_a_spreadsheets_empty_row_is_floor_where_its_empty_cells_are():
    assert read("S,X,\n,,\nX,,E\n").maze == maze_of("S#. ... #.E")


def test_cells_and_columns_of_a_table_may_come_in_any_order():
    maze = closed(generate(9, 9, seed=1))
    backwards = "\n".join(notations.cell_list(maze).splitlines()[::-1]) + "\n"
    rows = list(csv.reader(notations.pyamaze(maze).splitlines()))
    moved = "".join(f'{n},{s},"{cell}",{e},{w}\n' for cell, e, w, n, s in rows)
    assert read(backwards).maze.grid == read(moved).maze.grid == maze.grid


@pytest.mark.parametrize("kind", ["WEBP", "TIFF"])
def test_more_kinds_of_picture(kind):
    maze, file = generate(11, 15, seed=2), BytesIO()
    shades = b"".join(maze.grid).translate(bytes.maketrans(b"\0\1", b"\xff\0"))
    Image.frombytes("L", (15, 11), shades).resize((150, 110), Image.NEAREST).save(file, kind)
    assert read_document(file.getvalue()).maze == maze


@pytest.mark.slow
def test_a_picture_in_doubt_has_another_reading_to_pick():
    data = (FOLDER / "borderless-gridlines-cropped.png").read_bytes()
    first, *others = readings(data)
    second = next(each for each in others if each.maze.grid != first.maze.grid)
    assert "--pick" in " ".join(first.notes)
    assert read_document(data, Overrides(pick=2)).maze.grid == second.maze.grid
    assert shortest_route(first.maze.with_ends((0, 1), [(12, 11)])).moves == 24


def test_no_reading_is_offered_twice():
    for path in sorted(FOLDER.glob("*.txt")):
        with suppress(MazeError):
            mazes = [document.maze for document in readings(path.read_bytes())]
            assert len(mazes) == len(set(mazes)), path.name


TWO_SAVES = (
    "mousemaze 1\nmouse: 0,1\nmoves: 1\ntime-left: 9\ntrail: r\nS...E\n\nmousemaze 1\nS..E\n"
)


@pytest.mark.parametrize(("keys", "mouse"), [([], (0, 1)), (["right", "right", "i"], (0, 2))])
def test_a_saved_round_outlasts_a_doubt_only_if_the_ends_stay(play, keys, mouse):
    Path("two").write_text(TWO_SAVES)
    game = play()
    game.press("l", *"two", "enter", *keys, "enter")
    assert game.mouse == mouse


def test_settling_a_doubt_goes_on_to_the_editor_if_that_was_the_command(start):
    Path("two").write_text(TWO_SAVES)
    game = start("edit", "two")
    game.see("Is this right?")
    game.press("\r")
    game.see("Editor")
