"""A real doubt stops a text command, with the options that settle it. Nothing else does."""

import re
import shlex
from pathlib import Path

import pytest
from helpers import ROOT, maze_of

from mousemaze import MazeError, load, loads

RAT = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n"
STOPS = {
    "other walls": RAT,
    "other ends": "#####\n....#\n#.#..\n#...#\n##.##\n",
    "one wide gate": "##..#\n#...#\n#...#\n#####\n",
    "another maze": "S.#\n#.E\n\nSecond\nS..\n##E\n",
    "a legend with no route": "XXXXX\nS X E\nXXXXX\n",
    "guessed ends with no route": "#####\n#.#.#\n#.#.#\n#####\n",
    "a tile that may be a wall": "#######\nS..K..E\n#.....#\n#######\n",
    "the floor that looks like wall": "ooooooo\n@###ooo\nooo#ooo\nooo###%\nooooooo\n",
    "pieces among other symbols": "XXXXXXX\nS  O  E\nXXXXXXX\n",
    "two ways to count": "0 0 0\n0 0 0\n0 0 0\n0 1 0\n1 1\n2 3\n",
    "a picture": (
        ROOT / "tests/samples/mazes/doubts/borderless-gridlines-cropped.png"
    ).read_bytes(),
}
GOES_ON = {
    "which end is the entrance": "11111\n50001\n10108\n11111\n",
    "a legend with no rival": "XXXXX\nS   X\nX X E\nXXXXX\n",
    "one customary pair": "#####\n#...#\n#.#.#\n#####\n",
    "a title as wide as the grid": "Maze1\n#####\nS...E\n#####\n",
    "a drawn route": "1111111\n8880001\n1081101\n1088888\n1111111\n",
}


def write(text):
    Path("maze").write_bytes(text if isinstance(text, bytes) else text.encode())
    return "maze"


@pytest.mark.parametrize("text", STOPS.values(), ids=STOPS)
def test_it_stops_and_each_set_of_options_gives_an_answer_of_its_own(cli, text):
    stopped = cli("solve", write(text), "--json")
    assert (stopped.returncode, stopped.stdout) == (2, "")
    sets = re.search(r"Say which you mean: (.*)\. Or .* --guess", stopped.stderr)[1].split("; or ")
    answers = [cli("solve", "maze", *shlex.split(options)) for options in sets[:3]]
    assert all(answer.returncode < 2 for answer in answers)
    assert len({answer.stdout for answer in answers}) == len(answers)
    assert cli("solve", "maze", "--guess").returncode < 2


@pytest.mark.parametrize("text", GOES_ON.values(), ids=GOES_ON)
def test_the_rest_are_notes_in_the_game_as_well(play, text):
    notes = []
    maze = loads(text, on_note=notes.append)
    game = play()
    game.press("l", *write(text), "enter")
    assert notes
    assert "0 moves" in game.lines[0]
    assert game.game.maze == maze


@pytest.mark.parametrize("command", ["solve", "paths", "convert", "check"])
def test_every_text_command_stops(cli, command):
    words = [command, write(RAT), *(["-"] if command == "check" else [])]
    stopped = cli(*words, stdin="No path")
    assert stopped.returncode == 2
    assert "; or --walls=0. " in stopped.stderr
    assert not stopped.stdout
    assert cli(*words, "--guess", stdin="No path").stdout


def test_the_api_names_its_own_keywords():
    with pytest.raises(MazeError, match=r"exits=\[\(0, 1\).*; or walls='0'\. .* guess=True"):
        load(write(RAT))
    assert load("maze", walls="0") == maze_of("S### ..#. #.## ...E")
    assert load("maze", guess=True) == loads(RAT, guess=True) != load("maze", walls="0")


def test_the_options_count_from_the_base_in_hand(cli):
    assert "--start 2,1 --exit 5,3" in cli("solve", write(STOPS["other ends"]), "--base", 1).stderr


def test_a_doubt_that_no_option_settles_says_so(cli):
    assert "Correct the file" in cli("solve", write("#####\nS..E\n#####\n")).stderr


@pytest.mark.parametrize("sample", ["tiny", "three-doors", "heart"])
@pytest.mark.parametrize("kind", ["native", "digits", "dollar", "csv", "png"])
def test_what_we_write_never_stops(cli, sample, kind):
    cli("convert", sample, "--to", kind, "-o", "out")
    assert load("out") == load(sample)


@pytest.mark.parametrize(
    "options",
    ["--format letters", "--format pairs --trace", "--steps", "--base 1", "--format triples"],
)
def test_nor_does_a_report(cli, options):
    assert loads(cli("solve", "tiny", *options.split()).stdout) == load("tiny")


def test_a_missing_file_is_not_replaced_by_the_sample_of_its_name():
    with pytest.raises(MazeError, match="no such file"):
        load("classroom.txt")


def test_what_was_already_stated_is_not_asked_for_again(cli):
    stopped = cli("solve", write(STOPS["other ends"]), "--walls", "#")
    assert "Say which you mean: --start 1,0 --exit 4,2" in stopped.stderr
    assert "--walls" not in stopped.stderr
