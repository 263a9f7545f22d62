"""The text commands: exact output and exit status."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import PROGRAM, ROOT, room

from mousemaze import (
    generate,
    load,
    save,
)

FORK = "#####\nS...#\n#.###\n#...E\n#####\n"
ROOM = "S...\n....\n....\n...E\n"


def test_solve_prints_the_grid_and_every_step(cli):
    result = cli("solve", "-", stdin="####\nS.##\n#..E\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        *("1 1 1 1", "8 8 1 1", "1 8 8 8", "", "Shortest route: 4 moves"),
        *("(1, 0) right", "(1, 1) down", "(2, 1) right", "(2, 2) right", "(2, 3) exit"),
    ]


@pytest.mark.parametrize(
    ("maze", "directions", "second_row", "status"),
    [
        (FORK, "rdlu", "2 2 3 3 1", 0),
        (FORK, "drul", "2 2 0 0 1", 0),
        (FORK.replace("#.###", "#####"), "rdlu", "3 3 3 3 1", 1),
    ],
)
def test_trace_shows_the_tiles_backed_out_of(cli, maze, directions, second_row, status):
    result = cli("solve", "-", "--method", "dfs", "--trace", "--directions", directions, stdin=maze)
    assert (result.stdout.splitlines()[1], result.returncode) == (second_row, status)


def test_solve_as_json(cli):
    result = cli("solve", "-", "--json", "--exit", "1,1", stdin="0 0 1\n1 0 0\n")
    assert json.loads(result.stdout) == {
        "rows": 2,
        "cols": 3,
        "start": [0, 0],
        "exits": [[1, 1]],
        "moves": 2,
        "path": [[0, 0], [0, 1], [1, 1]],
        "notes": ["No entrance is marked; guessed (0, 0). If that is wrong, use --start R,C."],
        "solution": "rd",
    }
    result = cli("solve", "-", "--json", stdin="S#E")
    assert (json.loads(result.stdout)["moves"], result.returncode) == (None, 1)


def test_a_picture_and_a_note(cli):
    result = cli("solve", "-", "--picture", "--ascii", stdin="..#\n#..\n")
    assert result.stdout.splitlines()[:2] == [":> v##", "## >EX"]
    assert "note: No entrance is marked" in result.stderr


def test_paths_prints_the_count_the_ties_and_ten_routes(cli):
    lines = cli("paths", "-", stdin=ROOM).stdout.splitlines()
    assert lines[:3] == ["Routes: 184", "Shortest route: 6 moves", "Routes that short: 20"]
    assert (lines[4], len(lines)) == ("1. 6 moves: (0, 0) R3 D3 (3, 3)", 14)


@pytest.mark.parametrize(
    ("options", "routes"),
    [("--all", 184), ("--limit 25", 25), ("--shortest --all", 20), ("--limit 0", 0)],
)
def test_paths_as_json_lines(cli, options, routes):
    lines = cli("paths", "-", "--json", *options.split(), stdin=ROOM).stdout.splitlines()
    assert len(set(lines)) == routes
    assert all(len(route["path"]) == route["moves"] + 1 for route in map(json.loads, lines))


def test_paths_as_grids(cli):
    assert "8 8 8 8\n0 0 0 8\n" in cli("paths", "-", "--grids", "--limit", 1, stdin=ROOM).stdout


def test_counting(cli):
    result = cli("paths", "-", "--count", "--json", stdin=ROOM)
    assert (result.stdout, result.returncode) == ('{"count": "184", "exact": true}\n', 0)
    result = cli("paths", "-", "--count", stdin="S#E")
    assert (result.stdout, result.returncode) == ("0\n", 1)
    save(room(40), "big")
    result = cli("paths", "big", "--count", "--timeout", 0.5)
    assert result.stdout.startswith("at least ")
    assert result.returncode == 3
    result = cli("paths", "big", "--limit", 2, "--timeout", 0.5)
    assert "Routes: at least" in result.stdout
    assert "2. 78 moves" in result.stdout
    assert result.returncode == 0


def test_generate_prints_or_writes_the_maze_of_the_api(cli):
    options = ["--rows", 8, "--cols", 11, "--seed", 5, "--algorithm", "prim", "--loops", 50]
    cli("generate", *options, "-o", "maze.txt")
    assert load("maze.txt") == generate(8, 11, seed=5, algorithm="prim", loops=50)
    assert cli("generate", *options).stdout == Path("maze.txt").read_text()


def test_solve_writes_its_report_to_a_file_as_utf_8(installed):
    result = installed("solve", "tiny", "--lang", "zh", "-o", "x", PYTHONIOENCODING="gbk")
    assert (result.stdout, result.returncode) == ("", 0)
    assert (
        Path("x").read_text(encoding="utf-8") == installed("solve", "tiny", "--lang", "zh").stdout
    )


def test_convert(cli):
    assert cli("convert", "-", "--to", "csv", stdin="#.#\n#S.\n#E#").stdout == (
        "1,0,1\n1,S,0\n1,E,1\n"
    )
    result = cli("convert", "three-doors", "--to", "digits")
    assert result.returncode == 0
    assert "warning: digits cannot show these ends" in result.stderr
    cli("convert", "tiny", "--route", "-o", "sheet.svg")
    assert "Shortest route: 12 moves" in Path("sheet.svg").read_text()


def test_convert_does_not_destroy_its_input(cli):
    Path("maze").write_text(FORK)
    assert cli("convert", "maze", "--to", "svg", "-o", "./maze").returncode == 2
    assert Path("maze").read_text() == FORK


def test_scores(cli, play):
    assert "No records yet" in cli("scores").stdout
    play().win(pace=1)
    assert cli("scores").stdout.splitlines()[3].split()[1:6] == ["***", "6", "6", "5.0", "s"]


def test_chinese_reaches_a_pipe_in_any_locale(installed):
    assert (
        "最短路径：12 步"
        in installed("--lang", "zh", "solve", "tiny", PYTHONIOENCODING="ascii").stdout
    )
    assert "缺少参数" in installed("solve", LANG="zh_CN.UTF-8").stderr
    assert "moves" in json.loads(installed("solve", "tiny", "--json", "--lang=zh").stdout)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve missing.txt", "missing.txt: no such file"),
        ("solve \x1b[2J", "mousemaze: ?[2J: "),
        ("solve -", "standard input: line 1, column 1: the file is empty"),
        ("solve tiny --directions up", "each once"),
        ("solve tiny --start 1", "ROW,COLUMN"),
        ("solve tiny --exit 99,99", "outside"),
        ("slove tiny", "no command 'slove'"),
        ("paths tiny --timeout -1", "seconds"),
        ("generate --rows 2050", "5 to 2049"),
        ("generate --route", "--to svg"),
        ("generate -o no/where", "no such file"),
        ("play --time nan", "seconds"),
        ("play tiny --seed 1", "FILE cannot be used with --seed"),
        ("--daily --level 2", "--daily cannot be used with --level"),
        ("--chase --time 9", "--chase cannot be used with --time"),
        ("", "needs a real terminal"),
    ],
)
def test_an_error_is_one_line_and_status_2(cli, words, cause):
    result = cli(*words.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1


def test_a_closed_pipe_is_quiet():
    save(room(8), "big")
    command = [PROGRAM, "paths", "big", "--all"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with open("/dev/full", "w") as full:
        result = subprocess.run([PROGRAM, "generate"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert b"the disk is full" in result.stderr


@pytest.mark.parametrize("words", ["solve tiny --picture", "paths tiny", "generate", "scores"])
def test_text_commands_work_without_curses(words):
    script = "import sys, runpy; sys.modules['_curses'] = None; runpy.run_module('mousemaze')"
    result = subprocess.run([sys.executable, "-c", script, *words.split()], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    "expected", sorted(ROOT.glob("tests/samples/mazes/*.expected")), ids=lambda p: p.stem
)
def test_backtracking_prints_what_the_classroom_programs_print(cli, expected):
    options, *grid = expected.read_text().splitlines()
    printed = cli("solve", expected.with_suffix(".txt"), *options.split()).stdout
    assert printed.split("\n\n")[0].splitlines() == grid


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
