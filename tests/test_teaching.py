"""The course's conventions, test mazes, figures, and the notebook."""

import json
from itertools import permutations
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from helpers import BEND, maze_of, mazes, room
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mousemaze import (
    MazeError,
    backtracking_route,
    generate,
    load,
    loads,
    save,
    search_steps,
    shortest_route,
)
from mousemaze.figures.layout import Figure
from mousemaze.files.document import Document
from mousemaze.generation.generate import ALGORITHMS, closed, generate_borderless
from mousemaze.generation.loops import cut_off
from mousemaze.reader.read import read_document
from mousemaze.solve import textbook
from mousemaze.solve.grid import no_poll
from mousemaze.solve.junctions import Junctions
from mousemaze.solve.listing import Lister
from mousemaze.solve.recording import Recording
from mousemaze.solve.searches import BY_NAME
from mousemaze.storage import write_as, write_png

ORDERS = st.permutations("rdlu").map("".join)
FORK = "#####\nS...#\n#.###\n#...E\n#####\n"


@given(mazes(largest=9), ORDERS)
def test_a_star_finds_a_shortest_route(maze, order):
    clever, plain = (Recording(maze, BY_NAME[name], order).run() for name in ("astar", "bfs"))
    assert (clever.route and clever.route.moves) == (plain.route and plain.route.moves)
    assert clever.last_step <= sum(row.count(0) for row in maze.grid)  # No tile is taken twice.


def test_a_star_goes_straight_across_an_open_room():
    assert Recording(room(20), BY_NAME["astar"]).run().last_step == 39


def test_no_order_of_backtracking_gives_what_push_all_gives():
    maze = generate(9, 9, seed=0, algorithm="scatter")
    route = BY_NAME["push-all"].route(maze, "rdlu")
    assert route not in {backtracking_route(maze, "".join(order)) for order in permutations("rdlu")}


@settings(max_examples=100)
@given(mazes(largest=4), ORDERS, st.booleans())
def test_routes_can_be_listed_in_backtrackings_own_order(maze, order, only_shortest):
    wanted = list(map(tuple, textbook.all_routes(maze, order)))
    wanted = [p for p in wanted if not only_shortest or len(p) == min(map(len, wanted))]
    listed = Lister(Junctions(maze, no_poll)).in_backtracking_order(order, only_shortest)
    assert [route.path for route in listed] == wanted


def test_that_order_is_not_stalled_by_a_room(cli):
    save(room(40).with_ends((0, 0), [(1, 0)]), "room")
    lines = cli("paths", "room", "--directions", "ESWN", "--limit", 3, "--json").stdout.splitlines()
    assert len(set(lines)) == 3


def test_steps_come_before_the_report_and_count_from_the_base(cli):
    lines = cli(
        "solve",
        "-",
        "--method",
        "dfs",
        "--steps",
        "--base",
        1,
        "--start",
        "2,2",
        "--format",
        "triples",
        stdin=FORK,
    ).stdout.splitlines()
    assert lines[:5] == ["push (2, 2)", "push (2, 3)", "push (2, 4)", "pop (2, 4)", "pop (2, 3)"]
    assert lines[-1] == "(2, 2, 2) (3, 2, 2) (4, 2, 1) (4, 3, 1) (4, 4, 1) (4, 5, 0)"


def test_json_gains_keys_and_still_counts_from_0(cli):
    got = json.loads(
        cli(
            "solve", "-", "--method", "dfs", "--json", "--trace", "--steps", "--base", 1, stdin=FORK
        ).stdout
    )
    assert (got["start"], got["trace"], got["steps"][4]) == (
        [1, 0],
        [[1, 2], [1, 3]],
        ["pop", [1, 3]],
    )


def test_the_dollar_grid_shows_its_route(cli):
    assert cli("convert", "-", "--to", "dollar", "--route", stdin=FORK).stdout.splitlines()[
        1:4
    ] == ["* 8 0 0 $ ", "$ 8 1 1 $ ", "$ 8 8 8 8 "]


@given(
    st.integers(5, 20), st.integers(5, 20), st.integers(0, 999), st.sampled_from(list(ALGORITHMS))
)
def test_mazes_for_testing(rows, cols, seed, algorithm):
    bare = generate_borderless(rows, cols, seed, algorithm, 25)
    assert (bare.rows, bare.cols, bare.start, bare.exits) == (
        rows,
        cols,
        (0, 0),
        ((rows - 1, cols - 1),),
    )
    for maze in (bare, generate(rows, cols, seed=seed, algorithm=algorithm)):
        assert shortest_route(maze) and not shortest_route(cut_off(maze))


@settings(max_examples=150)
@given(
    st.integers(5, 14),
    st.integers(5, 14),
    st.integers(0, 999),
    st.sampled_from(list(ALGORITHMS)),
    st.booleans(),
    st.booleans(),
)
def test_a_closed_maze_reads_back_the_same(rows, cols, seed, algorithm, size_line, is_shut):
    maze = closed(generate(rows, cols, seed=seed, algorithm=algorithm))
    assert (maze.start, maze.exits) == ((1, 1), ((rows - 2, cols - 2),)) and shortest_route(maze)
    maze = cut_off(maze) if is_shut else maze
    assert all([*maze.grid[0], *maze.grid[-1], *(row[0] and row[-1] for row in maze.grid)])
    warnings = []
    text = write_as("digits", Document(maze), warnings.append, size_line=size_line)
    assert loads(text) == maze and not warnings and bool(shortest_route(maze)) != is_shut
    assert text.startswith(f"{rows} {cols}\n") == size_line


def test_the_size_line_and_the_closed_border_are_options_of_generate(cli):
    words = "generate --closed --size-line --rows 5 --cols 7 --seed 1"
    lines = cli(*words.split(), "--to", "digits").stdout.splitlines()
    assert lines[:2] == ["5 7", "1 1 1 1 1 1 1"] and lines[2].startswith("1 0")
    assert "--size-line needs --to digits" in cli(*words.split()).stderr


def test_a_sheet_can_have_rulers(cli):
    def numbers(*options):
        sheet = ElementTree.fromstring(cli("convert", "-", "--to=svg", *options, stdin=FORK).stdout)
        return [text.text for text in sheet.iterfind(".//{*}text") if text.text.isdecimal()]

    assert numbers() == [] and numbers("--rulers") == list("01234" * 2)
    assert numbers("--rulers", "--base", 1) == list("12345" * 2)


@settings(max_examples=40)
@given(mazes(largest=9), st.booleans())
def test_a_png_opens_again_as_the_same_maze(maze, is_answer):
    picture = write_png(maze, shortest_route(maze) if is_answer else None, is_answer)
    assert read_document(picture).maze == maze


def test_an_answer_sheet_says_when_there_is_no_route(cli):
    cli("generate", "--unsolvable", "--no-border", "--route", "-o", "sheet.svg")
    assert "No route" in Path("sheet.svg").read_text()


@pytest.mark.parametrize(
    "words", ["generate -o a.pdf", "convert tiny -o a.gif", "solve tiny -o a.JPG"]
)
def test_a_type_that_we_cannot_write_is_refused(cli, words):
    result = cli(*words.split())
    assert (
        result.returncode == 2 and "cannot write" in result.stderr and not list(Path().glob("a.*"))
    )


def test_methods_stand_side_by_side_with_their_totals(cli):
    cli("solve", "-", "--method", "dfs,bfs", "--trace", "--base", 1, "-o", "a.svg", stdin=FORK)
    root = ElementTree.parse("a.svg")
    texts = {text.text: float(text.get("x")) for text in root.iterfind(".//{*}text")}
    assert texts["Backtracking"] < texts["Breadth-first"] and "5" in texts and "0" not in texts
    assert texts["9 visited, 6 moves"] and len(root.findall(".//{*}polyline")) == 2


def test_a_png_shows_the_visited_tiles_only_when_asked(cli):
    for options, is_shown in (([], False), (["--trace"], True)):
        cli("solve", "-", "--method", "dfs", *options, "-o", "a.png", stdin=FORK)
        with Image.open("a.png") as figure:
            colours = {colour for _, colour in figure.getcolors(10**6)}
        assert (0x1F, 0x5F, 0xD6) in colours and ((0xFB, 0xD9, 0xB5) in colours) == is_shown


def test_a_gif_has_a_frame_for_each_step_up_to_a_bound(cli):
    cli("solve", "-", "--method", "dfs", "-o", "small.gif", stdin=FORK)
    cli("solve", "-", "-o", "large.gif", stdin="S" + "." * 400 + "E")
    with Image.open("small.gif") as small, Image.open("large.gif") as large:
        assert small.n_frames == 11 and 50 < large.n_frames <= 150


@pytest.mark.parametrize(
    ("method", "words"),
    [("dfs", {"on the stack", "backed out of"}), ("bfs", {"in the queue", "taken out"})],
)
def test_an_animation_names_every_mark_in_the_words_of_its_search(method, words):
    figure = Figure([Recording(loads(FORK), BY_NAME[method]).run()], True, True, 0)
    figure.panels[0].move_to(3)
    figure.draw(canvas := Mock())
    assert words | {"here now"} <= {call.args[1] for call in canvas.text.call_args_list}
    in_legend = {call.args[3] for call in canvas.box.call_args_list if call.args[1:3] == (16, 16)}
    dots = {call.args[-1] for call in canvas.disc.call_args_list}
    assert len(dots) == 3 and dots <= in_legend


def test_in_a_notebook():
    maze = maze_of(BEND)
    assert str(maze) == "\n".join(BEND.split()) and loads(str(maze)) == maze
    assert len(ElementTree.fromstring(maze._repr_svg_()).findall("{*}circle")) == 2
    assert list(search_steps(load("tiny"), "bfs"))[:3] == [
        ("push", (1, 0)),
        ("pop", (1, 0)),
        ("push", (1, 1)),
    ]
    with pytest.raises(MazeError, match="the methods are"):
        search_steps(maze, "dijkstra")
