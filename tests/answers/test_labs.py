"""What programs from real labs print round their answers, and the faults that hid there."""

import pytest
from helpers import maze_of

from mousemaze import check_route, iter_routes

RING = maze_of("#########  #S......#  #.#####.#  #.#...#.#  #.#.#.#.#  #......E#  #########")
ROOM = maze_of("#####  #S..#  #...#  #..E#  #####")
SHUT = maze_of("#######  #S..#.#  #...#E#  #######")
DOWN = [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), *((5, col) for col in range(2, 8))]
ROUTE = " ".join(map(str, DOWN))
OUT = "2222111111"  # each step of DOWN, numbered from 1 in the order ESWN
LOG = "(1,1) (1,2) (1,3) (1,4) (1,3) (1,2) (1,1) (2,1) (3,1)"


def grid(path=(), rulers=""):
    rows = [
        " ".join("2" if (r, c) in path else str(wall) for c, wall in enumerate(row))
        for r, row in enumerate(RING.grid)
    ]
    if rulers:
        numbered = (f"{r} {row}" for r, row in enumerate(rows))
        rows = ["  " + rulers, "  " + "-" * len(rulers), *numbered, "  " + rulers]
    return "\n".join(rows) + "\n"


def triples(thirds, way=1):
    return " ".join([f"({r},{c},{d})" for (r, c), d in zip(DOWN, thirds, strict=True)][::way])


@pytest.mark.parametrize("order", [None, "ESWN"])
@pytest.mark.parametrize(("thirds", "needed"), [(OUT + "0", ()), ("0" + OUT, ("direction-in",))])
def test_a_triples_d_that_is_one_step_late_needs_an_allowance(thirds, needed, order):
    assert check_route(RING, triples(thirds), directions=order).allowances == needed


@pytest.mark.parametrize(("thirds", "needed"), [(OUT + "0", ()), ("0" + OUT, ("direction-in",))])
def test_likewise_in_a_list_that_a_stack_printed_from_the_exit(thirds, needed):
    assert check_route(RING, triples(thirds, -1), directions="ESWN").allowances == needed


def test_a_word_beside_a_tile_may_still_tell_of_the_step_into_it():
    words = ["start", *["down"] * 4, *["right"] * 6]
    assert check_route(RING, "\n".join(map("{} {}".format, DOWN, words)), strict=True)


@pytest.mark.parametrize(
    ("answer", "task", "verdict"),
    [
        ("10", {}, "review"),
        ("最短路径长度：10", {}, "review"),
        ("3 routes", {}, "review"),
        ("3 routes", {"shortest": True}, "review"),
        ("10", {"strict": True}, "wrong"),
        ("10", {"allow": "number-only"}, "right"),
        ("3", {"allow": "bare-count"}, "right"),
        ("10", {"shortest": True}, "right"),
        ("11", {"length": "tiles"}, "right"),
        ("Length: 10\n3 routes", {"shortest": True}, "right"),
    ],
)
def test_a_number_alone_is_right_only_if_a_length_was_asked_for(answer, task, verdict):
    assert check_route(RING, answer, **task).verdict == verdict


def test_a_count_of_none_needs_no_route():
    assert check_route(SHUT, "0 routes")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (f"{LOG}\nSolution:\n{grid(DOWN)}", "review"),
        (f"{LOG}\n{grid(DOWN)}", "review"),
        (f"{LOG}\nAnswer: DDDDRRRRRR", "review"),
        (f"Path: {LOG}\nSolution:\n{grid(DOWN)}", "wrong"),
        (f"{LOG}\nSolution:\n{grid(DOWN[:4] + DOWN[5:])}", "wrong"),
        (f"(1,1) (2,1) (2,2) (2,3)\nSolution:\n{grid(DOWN)}", "wrong"),
        (f"(1,1) (2,1) (3,1) (4,1)\nSolution:\n{grid(DOWN)}", "wrong"),
    ],
)
def test_an_unlabelled_log_does_not_make_the_route_below_it_wrong(answer, verdict):
    assert check_route(RING, answer).verdict == verdict


@pytest.mark.parametrize("wall", ["-1", "#"])
@pytest.mark.parametrize("first", [0, 1, 2])
@pytest.mark.parametrize(("length", "verdict"), [(4, "right"), (6, "wrong")])
def test_a_table_of_distances_in_a_room_is_passed_over(wall, first, length, verdict):
    rows = [
        [wall if is_wall else str(r + c - 2 + first) for c, is_wall in enumerate(row)]
        for r, row in enumerate(ROOM.grid)
    ]
    answer = "\n".join(map(" ".join, rows)) + f"\nShortest length: {length}"
    assert check_route(ROOM, answer, shortest=True).verdict == verdict


@pytest.mark.parametrize(
    "menu",
    [
        "1. 输入迷宫\n2. 求最短路径\n0. 退出\n请选择：2\n",
        "*  [1] Load a maze  *\n*  [2] Shortest path  *\nYour choice: 2\n",
        "1.输入迷宫 2.求解 3.退出\n请输入选项(1-3):\n2\n",
        "1) Solve\n2) Quit\nSelect: ",
        "1. Load\n2. Solve\nEnter 1 or 2 to choose: 2\n",
        "1. 求解\n2. 退出\n请选择(0-9)：1\n",
        "1. 回溯\n2. 广度优先\n请选择求最短路径的方法：2\n",
    ],
)
def test_a_menu_and_what_was_chosen_are_passed_over(menu):
    longer = "RRRRRRDDDD"
    assert check_route(RING, f"{menu}{ROUTE}\n{menu}")
    assert check_route(RING, f"{menu}{longer}\n")
    assert check_route(RING, f"{menu}{ROUTE}\nLength: 13").verdict == "wrong"


@pytest.mark.parametrize(
    ("maze", "results", "verdict"),
    [
        (RING, f"{ROUTE}\nThere are 5 routes to choose from", "wrong"),
        (RING, f"There are 2 paths to choose from:\n{ROUTE}", "wrong"),
        (RING, f"{ROUTE}\n共5条路径可供选择", "wrong"),
        (RING, f"{ROUTE}\nSelected path length: 2", "wrong"),
        (RING, f"{ROUTE}\n所选择的路径长度：2", "wrong"),
        (RING, f"{ROUTE}\nNo path for this selection", "wrong"),
        (RING, f"(1,1) (2,1) (2,2) option\n{ROUTE}", "wrong"),
        (RING, f"{ROUTE}\n13 steps with option 2", "review"),
        (SHUT, "No way out, whatever you choose", "right"),
        (SHUT, "没有可选择的路径", "right"),
    ],
)
def test_a_result_that_speaks_of_choosing_is_no_menus_prompt(maze, results, verdict):
    assert check_route(maze, f"1. Solve\n2. Quit\nChoice: 1\n{results}").verdict == verdict


def test_a_length_after_a_menus_prompt_is_no_choice():
    assert check_route(RING, "1. Solve\n2. Quit\nChoice: 10", shortest=True).moves == 10


def test_numbered_results_that_offer_no_choice_are_no_menu():
    assert check_route(SHUT, "1. Maze loaded\n2. No path found")


def test_numbered_directions_are_no_menu():
    assert check_route(ROOM, "1. right\n2. right\n3. down\n4. down\n5. exit").moves == 4


QUEUE = "(1,1) (1,2) (2,1) (1,3) (3,1) (1,4) (4,1) (1,5) (5,1) (1,6) (5,2) (5,7)"


def test_a_queue_printed_as_the_route_is_wrong_at_its_first_false_step():
    verdict = check_route(RING, QUEUE)
    assert verdict.verdict == "wrong"
    assert "(1, 2) to (2, 1)" in verdict.problem


@pytest.mark.parametrize(
    "answer", [f"Visited:\n{QUEUE}", "(1,1) (5,1) (5,3) (5,5) (5,7)", "(1,1) (2,4) (0,0) (4,6)"]
)
def test_but_a_log_a_routes_corners_or_walls_are_not(answer):
    assert check_route(RING, answer).verdict == "unreadable"


@pytest.mark.parametrize(
    "answer",
    [
        "From? To? There is no way out.",
        "起点？终点？没有通路",
        "Start (row col)? No path",
        "/n路径不存在!/n",
    ],
)
def test_no_route_after_questions(answer):
    assert check_route(SHUT, answer)
    assert check_route(RING, answer).verdict == "wrong"


@pytest.mark.parametrize(
    "legend",
    [
        "图例：1 墙 2 通路 3 走不通",
        "(#:墙, *:路径, @:走不通)",
        "@为走不通的位置",
        "# 墙\n* 路径\n@ 走不通",
        "* = path, x = no way through",
    ],
)
def test_a_legends_word_for_a_dead_end_denies_nothing(legend):
    assert check_route(RING, f"{legend}\n{grid(DOWN)}")
    assert check_route(RING, f"{grid(DOWN)}{legend}")


@pytest.mark.parametrize(
    "answer", ["迷宫3:走不通", "Case 3: no way", "*** 走不通 ***", "- No way out"]
)
def test_a_label_before_a_denial_is_no_legend(answer):
    assert check_route(SHUT, answer)


@pytest.mark.parametrize("rulers", ["0 1 2 3 4 5 6 7 8", "1 2 3 4 5 6 7 8 9"])
@pytest.mark.parametrize("between", ["", "\n", "The path:\n"])
def test_an_echo_and_an_answer_may_both_have_rulers(rulers, between):
    assert check_route(RING, grid((), rulers) + between + grid(DOWN, rulers))


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (f"{ROUTE}\nLength: 10", "it states a length of 10, but its route has 11 tiles"),
        ("Length: 10", "the shortest route has 11 tiles"),
    ],
)
def test_a_length_in_tiles_is_corrected_in_tiles(answer, problem):
    assert check_route(RING, answer, shortest=True, length="tiles").problem == problem


def test_a_bad_route_does_not_hide_that_there_are_too_few():
    answer = f"Path 1: {ROUTE}\nPath 2: {ROUTE.replace('(3, 1) ', '')}"
    assert check_route(RING, answer, all=True).problem == (
        "route 2: it jumps from (2, 1) to (4, 1); it has 1 of the 3 routes"
    )
    assert check_route(RING, answer).problem == "route 2: it jumps from (2, 1) to (4, 1)"


def test_positions_that_leave_the_border_out_need_an_allowance():
    answer = " ".join(f"({r - 1},{c - 1})" for r, c in DOWN)
    assert check_route(RING, answer).verdict == "review"
    assert check_route(RING, answer, allow="other-base").moves == 10


def test_an_entrance_printed_twice_is_named_for_that():
    answer = "\n".join(map(str, [DOWN[0], *DOWN]))
    assert check_route(RING, answer).problem == "it visits (1, 1) twice"


def test_the_exits_arrow_may_be_blank():
    assert check_route(ROOM, "(1,1,1,→)/n(1,2,1,→)/n(1,3,2,↓)/n(2,3,2,↓)/n(3,3,0,)/n")


def every_route(*, label="Path {n}: ", after=""):
    """The shortest stands second. `label` and `after` are for it."""
    paths = sorted((route.path for route in iter_routes(LAB)), key=len)
    paths[:2] = paths[1::-1]
    lines = [f"Path {n}: " + "->".join(map(str, path)) for n, path in enumerate(paths, 1)]
    lines[1] = lines[1].replace("Path 2: ", label.format(n=2)) + after
    return "\n".join(lines) + "\n"


LAB = maze_of("#######  #S....#  #.###.#  #.#...#  #.#.#.#  #E....#  #######")
SHORTEST = "(1,1)->(2,1)->(3,1)->(4,1)->(5,1)"


@pytest.mark.parametrize(
    "words",
    [
        "The shortest path is Path {n}",
        "Path {n} is the shortest",
        "Shortest path: #{n}",
        "Shortest path: Path {n} (4 steps)",
        "最短路径是路径{n}",
        "路径{n}最短",
    ],
)
def test_the_shortest_may_be_named_by_its_number(words):
    assert check_route(LAB, every_route() + words.format(n=2), all_and_shortest=True)
    assert not check_route(LAB, every_route() + words.format(n=3), all_and_shortest=True)


@pytest.mark.parametrize("label", ["Shortest: ", "The shortest is ", "最短："])
def test_or_printed_again_under_that_word_alone(label):
    assert check_route(LAB, every_route() + label + SHORTEST, all_and_shortest=True)


@pytest.mark.parametrize("how", [{"label": "Path {n} (shortest): "}, {"after": " (shortest)"}])
def test_or_labelled_where_it_stands(how):
    assert check_route(LAB, every_route(**how), all_and_shortest=True)


def test_a_longer_one_that_is_so_labelled_is_wrong():
    answer = every_route().replace("\nPath 2", " (shortest)\nPath 2")
    assert not check_route(LAB, answer, all_and_shortest=True)
