"""Sheets, figures, animations and the notebook's picture."""

from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from helpers import BEND, maze_of, mazes, tries
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mousemaze import (
    MazeError,
    load,
    loads,
    search_steps,
    shortest_route,
)
from mousemaze.figures.layout import Figure
from mousemaze.reader.read import read_document
from mousemaze.solve.recording import Recording
from mousemaze.solve.searches import BY_NAME
from mousemaze.storage import write_png

FORK = "#####\nS...#\n#.###\n#...E\n#####\n"


def test_a_sheet_can_have_rulers(cli):
    def numbers(*options):
        sheet = ElementTree.fromstring(cli("convert", "-", "--to=svg", *options, stdin=FORK).stdout)
        return [text.text for text in sheet.iterfind(".//{*}text") if text.text.isdecimal()]

    assert numbers() == []
    assert numbers("--rulers") == list("01234" * 2)
    assert numbers("--rulers", "--base", 1) == list("12345" * 2)


@settings(max_examples=tries(40))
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
    assert result.returncode == 2
    assert "cannot write" in result.stderr
    assert not list(Path().glob("a.*"))


def test_methods_stand_side_by_side_with_their_totals(cli):
    cli("solve", "-", "--method", "dfs,bfs", "--trace", "--base", 1, "-o", "a.svg", stdin=FORK)
    root = ElementTree.parse("a.svg")
    texts = {text.text: float(text.get("x")) for text in root.iterfind(".//{*}text")}
    assert texts["Backtracking"] < texts["Breadth-first"]
    assert "5" in texts
    assert "0" not in texts
    assert texts["9 visited, 6 moves"]
    assert len(root.findall(".//{*}polyline")) == 2


def test_a_png_shows_the_visited_tiles_only_when_asked(cli):
    for options, is_shown in (([], False), (["--trace"], True)):
        cli("solve", "-", "--method", "dfs", *options, "-o", "a.png", stdin=FORK)
        with Image.open("a.png") as figure:
            colours = {colour for _, colour in figure.getcolors(10**6)}
        assert (0x1F, 0x5F, 0xD6) in colours
        assert ((0xFB, 0xD9, 0xB5) in colours) == is_shown


def test_a_gif_has_a_frame_for_each_step_up_to_a_bound(cli):
    cli("solve", "-", "--method", "dfs", "-o", "small.gif", stdin=FORK)
    cli("solve", "-", "-o", "large.gif", stdin="S" + "." * 400 + "E")
    with Image.open("small.gif") as small, Image.open("large.gif") as large:
        assert small.n_frames == 11
        assert 50 < large.n_frames <= 150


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
    assert len(dots) == 3
    assert dots <= in_legend


def test_in_a_notebook():
    maze = maze_of(BEND)
    assert str(maze) == "\n".join(BEND.split())
    assert loads(str(maze)) == maze
    assert len(ElementTree.fromstring(maze._repr_svg_()).findall("{*}circle")) == 2
    assert list(search_steps(load("tiny"), "bfs"))[:3] == [
        ("push", (1, 0)),
        ("pop", (1, 0)),
        ("push", (1, 1)),
    ]
    with pytest.raises(MazeError, match="the methods are"):
        search_steps(maze, "dijkstra")
