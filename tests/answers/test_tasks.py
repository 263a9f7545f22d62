"""Marking against a stated task: every route, lengths, diagonals, allowances, and the gradebook."""

import csv
import json
from itertools import product
from pathlib import Path

import pytest
from helpers import BEND, ROOT, every_path, maze_of, mazes, room, tries
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mousemaze import MazeError, check_route, generate, iter_routes, load

ANSWERS = ROOT / "tests" / "samples" / "answers"
CASES = [
    (folder, case)
    for folder in ("tasks", "review", "labs")
    for case in csv.DictReader(
        (ANSWERS / folder / "cases.tsv").read_text().splitlines(), delimiter="\t"
    )
]
MAZE = maze_of(BEND)
ABOVE = "(1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)"
BELOW = "(1,0) (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)"
ABOVE_DRAWN = "#####\n****#\n#.#*#\n#..**\n#####"
CORNER = maze_of("S.#  ##.  ##E")  # Only a diagonal step gets out.


def written(paths):
    return "\n".join(f"Path {n}: {list(path)}" for n, path in enumerate(paths, 1))


@pytest.mark.parametrize(("folder", "case"), CASES, ids=[case["answer"] for _, case in CASES])
def test_answers_to_stated_tasks(folder, case, cli):
    files = [str(ANSWERS / folder / case[column]) for column in ("maze", "answer")]
    got = json.loads(cli("check", *files, "--json", *case["flags"].split()).stdout)
    assert got["verdict"] in case["verdict"].split("|"), got
    assert case["moves"] in ("", "any", str(got["moves"]))


@settings(max_examples=tries(150))
@given(mazes(smallest=3, largest=4), st.booleans(), st.data())
def test_every_route_must_be_there_once(maze, shortest, data):
    paths = every_path(maze)
    paths = [path for path in paths if not shortest or len(path) == min(map(len, paths))]
    assume(2 <= len(paths) <= 40)
    task = {"all": True, "shortest": shortest, "base": 0}
    assert check_route(maze, written(paths), **task)
    at = data.draw(st.integers(0, len(paths) - 1))
    missing = check_route(maze, paths[:at] + paths[at + 1 :], **task)
    found = f"it has {len(paths) - 1} of the {len(paths)} routes"
    assert missing.problem == f"{found}, and misses " + " ".join(map(str, paths[at]))
    repeated = check_route(maze, written([*paths, paths[at]]), **task)
    assert repeated.problem == f"route {len(paths) + 1} repeats route {at + 1}"


def test_a_missing_route_is_named_at_once_among_trillions():
    maze = load("ballroom")
    assert "and misses" in check_route(maze, next(iter_routes(maze)), all=True).problem
    maze = generate(101, 101, seed=1)
    verdict = check_route(maze, next(iter_routes(maze)), all=True, diagonal=True)
    assert "and misses" in verdict.problem


def test_the_shortest_may_be_repeated_below_every_route():
    assert check_route(MAZE, f"1: {ABOVE}\n2: {BELOW}\nShortest path: {ABOVE}", all=True)
    assert check_route(MAZE, "There are 2 routes", all=True).problem == "it lists no routes"


def test_what_is_said_of_the_shortest_below_every_route_must_be_true():
    maze = load("tiny")
    short, long = (list(route.path) for route in iter_routes(maze))
    for length, path, is_right in ((13, short, True), (17, short, False), (13, long, False)):
        answer = f"所有路径：\n1:{long}\n2:{short}\n最短路径如下：\n最短长度:{length}\n路径:{path}"
        assert check_route(maze, answer, all=True).verdict == ("right" if is_right else "wrong")


def test_routes_that_leave_out_the_entrance_may_start_on_different_tiles():
    verdict = check_route(room(2, 3), "(0,1)(0,2)(1,2)\n(1,0)(1,1)(1,2)")
    assert verdict.allowances == ("entrance-left-out",)
    assert "cover 2" in verdict.read_as


def test_compass_letters_beside_the_pairs_do_not_break_the_list():
    assert check_route(CORNER, "E,(0,0)\nSE,(0,1)\nS,(1,2)\nN,(2,2)", diagonal=True)


def test_an_arrow_may_take_two_characters():
    assert check_route(MAZE, "█████\n->->->↓█\n█  █↓█\n█    ->->\n█████", strict=True)


def square_around(tile):
    return product(*(range(n - 1, n + 2) for n in tile))


@settings(max_examples=tries(100))
@given(mazes(smallest=2, largest=3))
def test_diagonal_answers_are_held_to_brute_force(maze):
    paths = every_path(maze, square_around)
    assert bool(check_route(maze, "No route", diagonal=True)) == (not paths)
    assume(paths)
    fewest = min(map(len, paths)) - 1
    assert check_route(maze, paths, all=True, diagonal=True).shortest == fewest
    assert check_route(maze, f"{len(paths)} routes", diagonal=True, allow="number-only")
    assert not check_route(maze, paths[1:], all=True, diagonal=True)
    for path in paths[:5]:
        verdict = check_route(maze, path, shortest=True, diagonal=True)
        assert bool(verdict) == (len(path) - 1 == fewest)


@pytest.mark.parametrize("answer", ["(0,0) (0,1) (1,2) (2,2)", "* * #\n# # *\n# # *"])
def test_a_diagonal_step_names_the_option_that_allows_it(answer):
    assert check_route(CORNER, answer, diagonal=True).moves == 3
    assert check_route(CORNER, answer).problem == (
        "the step from (0, 1) to (1, 2) is diagonal, which only --diagonal allows"
    )


@pytest.mark.parametrize(
    ("answer", "allowances"),
    [
        (ABOVE, ()),
        (" ".join(reversed(ABOVE.split())), ()),
        (f"{ABOVE}\n{ABOVE_DRAWN}", ()),
        (ABOVE[6:], ("entrance-left-out",)),
        (ABOVE[:-6], ("exit-left-out",)),
        ("#####\n.***#\n#.#*#\n#..*.\n#####", ("entrance-left-out", "exit-left-out")),
        ("(0,1) (1,1) (2,1) (3,1) (3,2) (3,3) (4,3)", ("column-first",)),
        ("(2,1) (2,2) (2,3) (2,4) (3,4) (4,4) (4,5)", ("other-base",)),
        (f"{BELOW}\n{ABOVE_DRAWN}", ("grid-disagrees",)),
        ("2", ("bare-count",)),
    ],
)
def test_no_allowance_is_silent_and_strict_makes_none(answer, allowances):
    kindly, strictly = (check_route(MAZE, answer, base=0, strict=each) for each in (False, True))
    assert (kindly.verdict, kindly.allowances) == ("review" if allowances else "right", allowances)
    assert check_route(MAZE, answer, base=0, allow=allowances).verdict == "right"
    assert check_route(MAZE, answer, base=0, allow=allowances, strict=True).verdict == "right"
    assert (strictly.verdict, strictly.allowances) == ("wrong" if allowances else "right", ())


def test_either_base_is_right_unless_one_is_given():
    assert check_route(MAZE, "(2,1) (2,2) (2,3) (2,4) (3,4) (4,4) (4,5)", strict=True)


@pytest.mark.parametrize(
    ("answer", "verdicts"),
    [
        ("6", "right right wrong"),
        ("7", "review wrong right"),
        ("2", "wrong wrong wrong"),
        (f"{ABOVE}\nLength: 6", "right right wrong"),
        (f"{ABOVE}\n路径长度：7", "right wrong right"),
        (f"{ABOVE}\nThe path takes 7 moves", "review wrong right"),
        (f"{ABOVE}\nLength: 8", "wrong wrong wrong"),
        (f"{ABOVE} length=8", "wrong wrong wrong"),
        (f"{ABOVE}\nSteps: 31", "review review review"),
        (f"7\n{ABOVE_DRAWN}", "right review right"),
        (f"5\n{ABOVE_DRAWN}", "review review review"),
        ("7\nRRRDDR", "review review right"),
        (f"{ABOVE}\nThe search took 12 seconds", "right right right"),
    ],
)
def test_a_length_counts_what_the_task_says(answer, verdicts):
    got = [
        check_route(MAZE, answer, shortest=True, length=unit) for unit in (None, "moves", "tiles")
    ]
    assert [each.verdict for each in got] == verdicts.split()


@pytest.mark.parametrize(
    ("thirds", "is_right"),
    [
        ("1112210", True),
        ("0222332", True),
        ("EEESSE0", True),
        ("1111111", False),
        ("1212210", False),
    ],
)
def test_one_numbering_must_explain_the_directions_of_triples(thirds, is_right):
    triples = [f"{pair[:-1]},{d})" for pair, d in zip(ABOVE.split(), thirds, strict=True)]
    verdict = check_route(MAZE, " ".join(triples), allow="direction-in").verdict
    assert verdict == ("right" if is_right else "wrong")


@pytest.mark.parametrize(
    "words",
    [
        "There isn't a way out.",
        "Failed to reach the exit",
        "The rat cannot cross this maze",
        "Destination unreachable",
        "The exit (2, 2) was not found",
        "此迷宫没有通路！",
        "老鼠走不出去",
        "寻路失败",
        "沒有路！",
        "未找到出口",
    ],
)
def test_no_route_is_a_negation_or_a_failure(words):
    assert check_route(CORNER, words)
    assert "gives up" in check_route(MAZE, words).problem


@pytest.mark.parametrize("words", ["No such file", "请输入迷宫，无路输出-1", "It took 6 seconds"])
def test_other_words_are_no_answer(words):
    assert {check_route(maze, words).verdict for maze in (CORNER, MAZE)} == {"unreadable"}


@pytest.mark.parametrize(
    "words",
    ["A way exists, and it is not long", "路径如下（无标记处是空地）", "Not the shortest path"],
)
def test_a_negation_of_something_else_denies_nothing(words):
    assert check_route(MAZE, f"{ABOVE}\n{words}")
    assert check_route(MAZE, f"{words}\n{ABOVE_DRAWN}")


def test_a_list_that_is_called_the_route_is_judged_however_wild_it_is():
    assert "jumps" in check_route(MAZE, "最短路径为:\n(1,0) (3,1) (1,3) (3,4)").problem


def test_two_routes_in_letters_stay_two_even_if_the_first_goes_wrong():
    assert check_route(MAZE, "RRRDDR\nRDDRRR", all=True)
    assert check_route(MAZE, "RRRDD\nRDDRRR").problem.startswith("route 1: it stops short")


@settings(max_examples=tries(150))
@given(mazes(smallest=3, largest=4))
def test_routes_in_letters_are_never_taken_for_a_grid(maze):
    routes = list(iter_routes(maze))
    assume(len(routes) >= 2 and routes[0].moves > 3)
    assert check_route(maze, "\n".join(route.steps.upper() for route in routes), all=True)


def test_labelled_coordinates_are_never_taken_for_rows_of_a_grid():
    maze = maze_of("S.....  ##....  .....E")
    path = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5)]
    workings = "-1-1-1-1-1-1\n 5 5-1-1-1-1\n"
    assert check_route(maze, workings + "\n".join(f"x = {r} y = {c}" for r, c in path), strict=True)


def test_a_table_of_distances_is_only_the_workings():
    table = "0 0 0 0 0\n1 2 3 4 0\n0 3 0 5 0\n0 4 5 6 7\n0 0 0 0 0\n"
    assert check_route(MAZE, table + "最短路徑長度 7", length="tiles")
    assert check_route(MAZE, table + "Shortest: 8", length="tiles").verdict == "wrong"
    assert check_route(MAZE, table + "Length: 8", length="tiles").verdict == "review"
    assert check_route(MAZE, table + ABOVE, strict=True)
    assert check_route(MAZE, table).verdict == "unreadable"
    assert check_route(MAZE, table.replace("4 5 6", "9 5 6")).verdict == "wrong"


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ("1 2 3/6 5 4/7 8 9", "right"),
        ("9 8 7/4 5 6/3 2 1", "right"),
        ("1 2 5/2 3 6/5 4 9", "wrong"),  # Numbers were left behind by earlier routes.
    ],
)
def test_numbered_steps_must_come_in_order(rows, verdict):
    framed = ["# # # # #", *(f"# {row} #" for row in rows.split("/")), "# # # # #"]
    assert check_route(room(3), "\n".join(framed)).verdict == verdict


def test_a_total_counts_several_routes_but_may_measure_one():
    assert check_route(MAZE, f"{ABOVE}\n{BELOW}\ntotal path: 2")
    assert check_route(MAZE, f"{ABOVE}\n{BELOW}\ntotal path: 3").verdict == "wrong"
    assert check_route(MAZE, f"{ABOVE}\ntotal path: 6")


def test_an_answer_may_be_a_file_or_bytes_or_a_list_of_routes():
    Path("answer.txt").write_text(f"路径：{ABOVE}", encoding="gbk")
    assert check_route(MAZE, Path("answer.txt"))
    assert check_route(MAZE, ABOVE.encode("utf-16"))
    routes = list(iter_routes(MAZE))
    assert check_route(MAZE, routes, all=True)
    assert not check_route(MAZE, routes[:1], all=True)
    assert check_route(MAZE, (iter(route.path) for route in routes), all=True)


@pytest.mark.parametrize(
    ("answer", "task", "words"),
    [
        (6, {}, "an answer is text"),
        (Path("missing"), {}, "no such file"),
        ([1, 2], {}, "tile"),
        (ABOVE, {"length": "steps"}, "'moves' or 'tiles'"),
        (ABOVE, {"base": 2}, "0 or 1"),
    ],
)
def test_anything_else_is_a_clear_error(answer, task, words):
    with pytest.raises(MazeError, match=words):
        check_route(MAZE, answer, **task)


def test_a_turkish_capital_is_read_as_a_plain_one():
    assert check_route(MAZE, "RİGHT RİGHT RİGHT DOWN DOWN RİGHT")


@pytest.mark.slow
def test_a_line_of_dots_before_the_route_is_passed_over():
    # If the work were quadratic in the line, a million dots would take hours.
    assert check_route(MAZE, f"Start (1,0) {'.' * 1_000_000} path: {ABOVE}")
