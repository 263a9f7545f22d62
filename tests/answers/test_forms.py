"""Marking answers: every form is understood, and no wrong answer passes in any of them."""

import csv
import json
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import BEND, ROOT, is_route, maze_of, tries
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mousemaze import (
    Route,
    backtracking_route,
    check_route,
    generate,
    iter_routes,
    load,
    save,
    shortest_route,
)
from mousemaze.answers.judge import Judge
from mousemaze.answers.task import Task

ANSWERS = ROOT / "tests" / "samples" / "answers"
CASES = list(csv.DictReader((ANSWERS / "cases.tsv").read_text().splitlines(), delimiter="\t"))
WAYS = {(0, 1): 0, (1, 0): 1, (0, -1): 2, (-1, 0): 3}
MAZES = st.builds(
    generate,
    st.integers(7, 13),
    st.integers(7, 15),
    seed=st.integers(0, 9999),
    algorithm=st.sampled_from(["backtracker", "prim", "scatter"]),
)
ORDERS = st.permutations("rdlu").map("".join)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["answer"])
def test_what_students_print(case):
    marked = Judge(load(ANSWERS / case["maze"]), Task()).mark(
        (ANSWERS / case["answer"]).read_bytes()
    )
    assert marked.verdict.verdict == case["verdict"]
    assert (
        str(marked.verdict.moves) == case["moves"]
        if case["moves"]
        else bool(marked.verdict.problem) == (case["verdict"] != "right")
    )


def listing(template, between, base=0, turn=1, order=1):
    def write(maze, path):
        tiles = [(r + base, c + base)[::turn] for r, c in path[::order]]
        return between.join(template.format(*tile, n=n) for n, tile in enumerate(tiles))

    return write


def grid(wall, floor, mark, between=""):
    def write(maze, path):
        rows = [[wall if tile else floor for tile in row] for row in maze.grid]
        for row, col in path:
            rows[row][col] = mark
        return "\n".join(map(between.join, rows))

    return write


def directions(words, between):
    def write(maze, path):
        return between.join(words[WAYS[b[0] - a[0], b[1] - a[1]]] for a, b in pairwise(path))

    return write


LISTS = [
    listing("({}, {})", "\n"),
    listing("({},{})", "->", base=1),
    listing("{} {}", "\n", order=-1),
    listing("{},{}", " ", turn=-1),
    listing("[{}][{}]", " ", base=1, turn=-1),
    listing("({},{},{n})", ","),
    listing("Step {n}: x={}, y={}", "\n"),
    listing("第{n}步：（{}，{}）", "\n"),
]
GRIDS = [
    grid("1", "0", "8", " "),
    grid("#", " ", "*"),
    grid("■", "  ", "☆"),
    grid("0", "1", "2", ","),
    grid("0", "0", "1"),
]
DIRECTIONS = [
    directions("RDLU", ""),
    directions("ESWN", " "),
    directions("东南西北", "，"),
    directions(["right", "down", "left", "up"], "\n"),
]
NOISE = st.sampled_from(
    ["{}", "Enter the file name: maze 2\n{}\nTime: 0.003 s\n", "{echo}\n\n路径：\n{}\n"]
)


def printed(noise, form, maze, path):
    return noise.format(form(maze, path), echo=grid("1", "0", "0", " ")(maze, []))


@settings(max_examples=tries(400))
@given(MAZES, ORDERS, st.sampled_from(LISTS + GRIDS + DIRECTIONS), NOISE)
def test_a_right_route_is_right_in_every_form(maze, order, form, noise):
    route = backtracking_route(maze, order)
    verdict = check_route(maze, printed(noise, form, maze, route.path), allow="column-first")
    assert (verdict.verdict, verdict.moves) == ("right", route.moves), verdict


def could_be_right(maze, path):
    """By brute force, with one end perhaps left out."""
    return any(is_route(maze, each) for each in (path, [maze.start, *path], [*path, *maze.exits]))


@st.composite
def damage(draw, maze, path):
    path, at = list(path), draw(st.integers(0, len(path) - 1))
    tile = draw(st.tuples(st.integers(0, maze.rows - 1), st.integers(0, maze.cols - 1)))
    return draw(
        st.sampled_from(
            [
                path[:at] + path[at + 1 :],
                [*path[:at], tile, *path[at + 1 :]],
                [*path[:at], tile, *path[at:]],
                path[: at + 1] + path[at - 1 :] if at else path[:2] + path,
                path[: at + 1],
                path[at:],
                [*path, tile],
            ]
        )
    )


@settings(max_examples=tries(400))
@given(MAZES, ORDERS, st.sampled_from(LISTS), NOISE, st.data())
def test_a_damaged_list_never_passes(maze, order, form, noise, data):
    path = data.draw(damage(maze, backtracking_route(maze, order).path))
    assume(not could_be_right(maze, path))
    assert not check_route(maze, printed(noise, form, maze, path))


@settings(max_examples=tries(400))
@given(MAZES, ORDERS, st.sampled_from(GRIDS), NOISE, st.data())
def test_a_damaged_grid_passes_only_if_its_marks_are_still_a_route(maze, order, form, noise, data):
    right = backtracking_route(maze, order).path
    path = data.draw(damage(maze, right))
    marked = Judge(maze, Task()).mark(printed(noise, form, maze, path).encode())
    if marked.verdict:
        assert is_route(maze, marked.claim.path)
        assert set(marked.claim.path) == {*path, maze.start, *maze.exits}


@settings(max_examples=tries(300))
@given(MAZES, st.sampled_from(DIRECTIONS), NOISE, st.data())
def test_damaged_directions_never_pass(maze, form, noise, data):
    steps = shortest_route(maze).steps
    at, more = data.draw(st.integers(0, len(steps))), data.draw(st.text("rdlu", max_size=2))
    path = Route(maze.start, steps[:at] + more + steps[at + data.draw(st.integers(0, 2)) :]).path
    assume(not is_route(maze, path))
    assert not check_route(maze, printed(noise, form, maze, path))


@settings(max_examples=tries(300))
@given(st.integers(0, 999), st.sampled_from(LISTS + GRIDS + DIRECTIONS), NOISE)
def test_the_route_of_another_maze_never_passes(seed, form, noise):
    maze, other = (generate(11, 15, seed=seed + n) for n in (0, 1000))
    path = shortest_route(other).path
    assume(not is_route(maze, path))
    assert not check_route(maze, printed(noise, form, other, path))


@pytest.mark.parametrize(
    ("answer", "verdict", "words"),
    [
        ("6", "review", "shows no route"),
        ("最短路径长度：6", "review", "shows no route"),
        ("The shortest path has 7 cells", "review", "shows no route"),
        ("7", "review", "may count tiles"),
        ("-1", "wrong", "gives up"),
        ("Routes: 3", "wrong", "number of routes is 2"),
        ("RRRDDR RDDRRR", "right", "cover all 2 routes"),
        ("RRRDDR\nRDDRR", "wrong", "route 2: it stops short"),
        ("(2,1) (2,2) (2,3) (3,3) (4,3) (4,4) (4,5)", "wrong", "wall at (3, 3)"),
        ("0,1 1,1 2,1 3,1 3,3 4,3", "wrong", "jumps from (3, 1) to (3, 3)"),
        ("RRLRRDDR", "wrong", "visits (1, 1) twice"),
        ("#####\n>>>v#\n#.#v#\n#..>E\n#####", "right", "marked"),
        ("#####\n>>>v#\n#.#^#\n#..>E\n#####", "wrong", "astray at (2, 3)"),
        ("#####\nS   #\n# # #\n#   E\n#####", "unreadable", "no route or length"),
        ("(1,0) (1,1) (-858993460,0) (1,2) (1,3) (2,3) (3,3) (3,4)", "wrong", "jumps"),
        ("Path 1: RRRDDR\nPath 2: (1,0) (3,4)", "wrong", "jumps"),
        ("Path from (1,0) to (3,4): (1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)", "right", "pairs"),
        ("['R', 'R', 'R', 'D', 'D', 'R']", "right", "directions"),
        ("right(3) down(2) right(1)", "right", "directions"),
        ("RRRDDR\nNo path found", "wrong", "also says"),
        ("RRRDDR\nShortest path length: 9", "wrong", "has 6 moves"),
        ("RRRDDR\n共有3条路径", "wrong", "number of routes is 2"),
        ("最短路径长度为6,共2条路径", "review", "shows no route"),
        ("[[1,1,1,1,1],[2,2,2,2,1],[1,0,1,2,1],[1,0,0,2,2],[1,1,1,1,1]]", "right", "marked 2"),
        ("Gave up after 6 steps", "unreadable", "no route or length"),
        ("Dead end, no way\nFound the exit!", "unreadable", "no route or length"),
        (
            "  0 1 2 3 4\n0 1 1 1 1 1\n1 * * * * 1\n2 1 0 1 * 1\n3 1 0 0 * *\n4 1 1 1 1 1",
            "right",
            "marked",
        ),
        ("", "unreadable", "empty"),
        ("R9999" * 999, "unreadable", "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_the_verdict_and_its_reason(answer, verdict, words):
    got = check_route(maze_of(BEND), answer)
    assert got.verdict == verdict
    assert words in f"{got.read_as} {got.problem}"


def test_only_with_shortest_is_a_longer_route_wrong():
    maze = load("tiny")
    short, long = iter_routes(maze)
    assert check_route(maze, long)
    assert check_route(maze, list(short.path), shortest=True)
    assert (
        check_route(maze, long, shortest=True).problem
        == "it takes 16 moves, and the shortest takes 12"
    )
    assert not check_route(maze, short.path[:-1])
    assert not check_route(maze, [])


OUR_FORMS = [
    "solve",
    "solve --method push-all --trace --steps --lang zh",
    "solve --method dfs,astar --steps --base 1",
    "solve --picture",
    "solve --picture --ascii --trace --method dfs --directions drul",
    "solve --json --trace --steps",
    "solve --format triples --base 1",
    "solve --format letters",
    "paths",
    "paths --grids --lang zh",
    "paths --json",
    "paths --format pairs --all --directions ESWN",
    "paths --format letters",
    "paths --count",
    "paths --count --json",
    "paths --limit 0",
]


@pytest.mark.parametrize("words", OUR_FORMS)
def test_whatever_solve_and_paths_print_is_right(cli, words):
    command, *options = words.split()
    for maze in (load("three-doors"), load("tiny").with_wall((3, 4))):
        save(maze, "maze")
        verdict = check_route(
            maze, cli(command, "maze", *options).stdout, allow="bare-count,number-only"
        )
        # With no route, `paths --json` prints nothing at all, which is no answer.
        assert verdict or (words == "paths --json" and "empty" in verdict.problem), verdict


def test_a_wrong_answer_is_drawn_and_told_in_the_students_own_numbering(cli):
    save(maze_of(BEND), "maze")
    result = cli("check", "maze", "-", stdin="(1,2) (2,2) (3,2) (3,3) (3,4) (4,4) (5,4)")
    assert result.returncode == 1
    assert result.stdout.splitlines()[:7] == [
        "Wrong: it goes through the wall at (3, 3).",
        "Read as: coordinate pairs, column first, from 1.",
        "",
        *("##########", " S o o  ##", "##  XX  ##", "##   o o E"),
    ]


def test_a_right_answer_is_traced_to_its_textbook_search(cli):
    Path("maze").write_text("S...\n....\n....\n...E\n")
    assert (
        "exactly the route of: Backtracking, trying up, down, left, right"
        in cli("check", "maze", "-", stdin="DDDRUUURDDDR").stdout
    )
    told = cli("check", "maze", "-", stdin="RRRDLLDRRD").stdout
    assert "At (1, 1) it goes left, and this route goes down" in told


def test_a_class_is_marked_in_one_command(cli):
    files = [ANSWERS / name for name in ("walled.maze", "pairs.txt", "jumps.txt")]
    result = cli("check", *files)
    assert result.returncode == 1
    assert result.stdout.endswith("1 right, 1 wrong, 0 to review, 0 unreadable.\n")
    result = cli("check", *files[:2], "missing", "--json")
    right, missing = map(json.loads, result.stdout.splitlines())
    assert right == {
        "file": str(files[1]),
        "verdict": "right",
        "moves": 16,
        "shortest": 16,
        "read_as": "coordinate pairs, row first, from 0",
        "problem": None,
        "allowances": [],
    }
    assert (missing["verdict"], result.returncode) == ("unreadable", 2)


def test_a_lower_bound_is_right_only_if_there_are_that_many_routes():
    assert check_route(maze_of(BEND), "at least 2 routes", allow="number-only")
    assert check_route(maze_of(BEND), "at least 999 routes").problem == "the number of routes is 2"


def test_a_route_ends_at_the_first_exit_that_it_meets():
    verdict = check_route(maze_of("S.E.E"), [(0, col) for col in range(5)])
    assert (verdict.verdict, verdict.problem) == ("wrong", "it goes on past the exit (0, 2)")
