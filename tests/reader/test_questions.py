"""A real doubt stops a text command, with the options that settle it. Nothing else does."""

import json
import re
import shlex
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT, maze_of
from PIL import Image, ImageOps

from mousemaze import Maze, MazeError, generate, load, loads, shortest_route
from mousemaze.text.phrases import move_count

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
    "two unknown symbols": "#######\nS.k...#\n#.#c#.#\n#.....E\n#######\n",
    "two entrances": "S..\n.#S\n..E\n",
    "1s that pass for a border": "1 1 1 1 1\n1 0 0 1 1\n1 1 0 0 0\n1 1 1 1 1\n",
    "many exits": "1011111\n1000001\n0000000\n",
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


def offers_in(question):
    """Each as its options, and what it says that they give."""
    lines = re.findall(r"^  (-.*?) {3,}(wall: .*)", question, re.M)
    return [(shlex.split(options), promise) for options, promise in lines]


def write(text):
    Path("maze").write_bytes(text if isinstance(text, bytes) else text.encode())
    return "maze"


@pytest.mark.parametrize("text", STOPS.values(), ids=STOPS)
def test_it_stops_and_each_offer_gives_what_it_says(cli, text):
    stopped = cli("solve", write(text), "--json")
    assert (stopped.returncode, stopped.stdout) == (2, "")
    offers = offers_in(stopped.stderr)
    answers = [json.loads(cli("solve", "maze", "--json", *words).stdout) for words, _ in offers]
    for (_, promise), got in zip(offers, answers, strict=True):
        assert (
            "; {rows}x{cols}; from {0} to {1}".format(
                *map(tuple, (got["start"], got["exits"][0])), **got
            )
            in promise
        )
        assert promise.endswith(move_count(got["moves"]) if got["moves"] else "no route")
    assert len({cli("convert", "maze", *words).stdout for words, _ in offers}) == len(offers)
    guessed = json.loads(cli("solve", "maze", "--json", "--guess").stdout)
    assert guessed["path"] == answers[0]["path"]
    has_route = [bool(answer["moves"]) for answer in answers]
    assert has_route == sorted(has_route, reverse=True)


@pytest.mark.parametrize("text", STOPS.values(), ids=STOPS)
def test_the_game_steps_through_the_same_offers(cli, play, text):
    offers = offers_in(cli("solve", write(text)).stderr)
    game = play(size=(30, 140))
    game.press("l", *"maze", "enter")
    for _, promise in offers:
        game.until(promise[1:])
        game.press("o")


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
    assert offers_in(stopped.stderr)[0][0] == ["--walls=0"]
    assert not stopped.stdout
    assert cli(*words, "--guess", stdin="No path").stdout


def test_the_api_names_its_own_keywords():
    with pytest.raises(MazeError, match=r"(?s)walls='0' .*exits=\[\(0, 1\).* guess=True"):
        load(write(RAT))
    assert load("maze", walls="0") == maze_of("S### ..#. #.## ...E")
    assert load("maze", guess=True) == loads(RAT, guess=True) == load("maze", walls="0")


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
    assert "\n  --start 1,0 --exit 4,2" in stopped.stderr
    assert "--walls" not in stopped.stderr


def test_the_whole_question(cli):
    assert cli("solve", write("S.k\n.#.\nc.E\n")).stderr.splitlines() == [
        "mousemaze: maze: it is not clear how to read this. Line 1, column 3: unknown symbol 'k'.",
        "  --walls='#'     wall: '#'; 3x3; from (0, 0) to (2, 2); shortest route 4 moves",
        "  --walls='#k'    wall: '#', 'k'; 3x3; from (0, 0) to (2, 2); shortest route 4 moves",
        "  --walls='#kc'   wall: '#', 'k', 'c'; 3x3; from (0, 0) to (2, 2); no route",
        "Add the options of the one you mean. --guess takes the first.",
    ]


def test_under_our_own_header_an_unknown_symbol_is_an_error():
    with pytest.raises(MazeError, match="'k' is no tile in this format"):
        loads("mousemaze 1\nS.k\n.#.\nc.E\n", guess=True)


def test_a_guess_says_what_it_took():
    notes = []
    loads(RAT, guess=True, on_note=notes.append)
    assert "Guessed: wall: '0'; 4x4; from (0, 0) to (3, 3)" in notes[0]


def test_a_guess_never_overrules_a_pick():
    two = "#####\nS#.E\n#####\n\nSecond\nS..\n##E\n"
    assert loads(two, pick=1, guess=True).rows == 3


def test_a_guess_does_not_make_a_maze_of_prose():
    with pytest.raises(MazeError, match="this is text"):
        loads("hello there\nhow are you\nfine thanks\n", guess=True)


def test_the_guess_is_right_for_arrays_in_which_1_is_floor():
    chance, outcomes = Random(9), []
    while len(outcomes) < 100:
        rows, cols, share = chance.randint(4, 10), chance.randint(4, 10), chance.uniform(0.55, 0.8)
        grid = [[int(chance.random() < share) for _ in range(cols)] for _ in range(rows)]
        grid[0][0] = grid[-1][-1] = 1
        maze = Maze([[1 - n for n in row] for row in grid], (0, 0), [(rows - 1, cols - 1)])
        if shortest_route(maze):
            outcomes.append(loads(str(grid), guess=True) == maze)
    assert sum(outcomes) >= 90


def test_a_large_maze_inside_a_border_is_not_offered_the_other_way_round(cli):
    rows = cli(
        "generate", "--closed", "--rows", 9, "--cols", 11, "--seed", 1, "--to", "digits"
    ).stdout.split("\n")
    for at in (1, 3, 5):
        rows[at] = "0" + rows[at][1:]
    said = cli("solve", write("\n".join(rows))).stderr
    assert "wall: '1'" in said
    assert "wall: '0'" not in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#####   #####\nS...#   S.#.#\n#.#.E   #...E\n#####   #####\n", "side by side"),
        ("11111 11111\n10001 10101\n10101 10001\n11111 11111\n", "side by side"),
        ("#####\t#####\n....#\t..#.#\n#.#..\t#....\n#####\t#####\n", "side by side"),
        ("1 0 0   1 1 0\n1 1 0   0 1 0\n0 1 1   0 1 1\n", "side by side"),
        ("5 5\nRRDDRRDD\n", "a size and then moves"),
        ("10 10\nup\ndown\nleft\n", "a size and then moves"),
        ("7\n0 0\nR 3\nD 2\n", "a size and then moves"),
    ],
)
def test_the_true_cause_is_named(text, cause):
    with pytest.raises(MazeError, match=cause):
        loads(text)


def test_letters_that_fill_their_size_are_a_grid_and_not_moves():
    assert loads("3 4\nRRLR\nLRLR\nLRRR\n", guess=True).cols == 4


def test_advice_on_a_pictures_ends_fits_a_picture(cli):
    sealed = generate(15, 15, seed=1).with_ends((1, 0), [(1, 1)]).with_wall((13, 14))
    picture = Image.new("L", (15, 15))
    picture.putdata([255 * (not wall) for row in sealed.grid for wall in row])
    ImageOps.expand(picture.resize((300, 300), Image.Resampling.NEAREST), 20, 255).save("m.png")
    assert "paint the entrance green and the exit red" in cli("solve", "m.png").stderr


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_the_words_for_wall_and_road_need_no_note(cli, encoding):
    text = "墙墙墙墙墙\nS路路路墙\n墙路墙路E\n墙墙墙墙墙\n"
    assert cli("solve", write(text.encode(encoding))).stderr == ""


def test_a_printed_sheet_is_refused_for_what_it_is(cli):
    cli("convert", "tiny", "--rulers", "-o", "sheet.svg")
    assert "an SVG or other XML file does not open" in cli("solve", "sheet.svg").stderr


def test_1s_from_corner_to_corner_beat_another_reading_with_a_route(cli):
    offers = offers_in(cli("solve", write("1 0 0 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n")).stderr)
    assert [promise[:9] for _, promise in offers] == ["wall: '0'", "wall: '1'"]
    assert all("shortest route" in promise for _, promise in offers)


def test_once_a_maze_is_picked_no_other_is_offered(cli):
    said = cli("solve", write(RAT + "\nSecond\nS..\n##E\n"), "--pick", 1).stderr
    assert "4x4" in said
    assert "2x3" not in said
