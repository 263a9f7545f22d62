"""Right means that every claim was checked, and wrong that one is surely false."""

from itertools import pairwise
from random import Random

import pytest
from helpers import BEND, maze_of, room, tries

from mousemaze import MazeError, check_route, generate, iter_routes, load

MAZE, SHUT = maze_of(BEND), maze_of("#####  S...#  #####  #...E  #####")
ABOVE = "(1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)"
BELOW = "(1,0) (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)"
TINY = load("tiny")
SHORT, LONG = (" ".join(map(str, route.path)) for route in iter_routes(TINY))
WAYS = {(0, 1): 0, (1, 0): 1, (0, -1): 2, (-1, 0): 3}
WORDS = ["right", "down", "left", "up"]


def with_each(template, labels, between="\n"):
    return between.join(template.format(*pair) for pair in zip(ABOVE.split(), labels, strict=True))


def in_words(words):
    return with_each("{} {}", words.split())


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (in_words("right right right down down right exit"), "right"),
        (
            in_words("start right right right down down right"),
            "right",
        ),
        (in_words("start right right right down down down"), "wrong"),
        (in_words("right right right up up right exit"), "wrong"),
        (with_each("{1} {0}", "EEESSE "), "right"),
        (with_each("{}{}", "→→→↓↓→ ", ""), "right"),
        (with_each("{}{}", "→→→↑↑→ ", ""), "wrong"),
        (with_each("{}{}", "→→→→→→ ", ""), "right"),
        (with_each("{} 向{}", "东东东南南东东"), "right"),
        (with_each("{} {}", "1112210"), "right"),
        (with_each("{} {}", "1312210"), "review"),
        (with_each("{} {}", "EEESSE0").replace(") ", ",").replace("\n", ")\n") + ")", "right"),
        (with_each("{} {}", "WWWNNW0").replace(") ", ",").replace("\n", ")\n") + ")", "wrong"),
        (f"{ABOVE}\nDirections: RRRDDR", "right"),
        (f"{ABOVE}\nDirections: RRRUUR", "wrong"),
        (f"{ABOVE}\nDirections: RDDRRR", "review"),
        (f"Start: (1,0)  Exit: (3,4)\nPath: {ABOVE}", "right"),
        (f"Start: (1,0)  Exit: (4,3)\nPath: {ABOVE}", "review"),
        (f"Path from (1,0) to (0,4): {ABOVE}", "review"),
        (f"{ABOVE}\nanswer = 11", "review"),
        (f"Maze 11, size 5 x 5\n{ABOVE}\nVisited 11 tiles in 3 ms", "right"),
        (f"{ABOVE}\nSegmentation fault", "review"),
        (f"No way out\n{ABOVE}\nDone", "review"),
        (f"{ABOVE}\n#*###\n.*..#\n#*.#.\n#***#\n..#*#", "review"),
        (f"{ABOVE}\n{BELOW}\nThere is 1 path... routes: 2", "right"),
        (f"{ABOVE}\n1 routes", "review"),
        (f"{ABOVE}\n找到1条路径", "right"),
        (f"(1,0) (1,1) (2,1) (3,1) {ABOVE[12:]}\n\n{ABOVE}", "review"),
        ("RRR\nRDD\nRRRD\nRDDR\nFound: RRRDDR", "review"),
        ("Length: 6\nLength: 9\n2 routes", "review"),
        ("#####\n1234#\n#.#5#\n#..67\n#####", "right"),
        ("#####\n1235#\n#.#7#\n#..89\n#####", "review"),
        (f"Enter the size: 5\nEnter the start (row: col): {ABOVE}", "right"),
        ("请输入迷宫(0:通路,1:墙)：请输入入口：RRRDDR", "right"),
    ],
)
def test_what_stands_beside_a_route_is_accounted_for(answer, verdict):
    got = check_route(MAZE, answer)
    assert got.verdict == verdict, got
    assert bool(got) == (verdict == "right") == (got.problem is None)


def test_directions_that_a_stack_printed_last_first_need_a_look():
    verdict = check_route(maze_of("S..  ##.  ##E"), "DDRR")
    assert verdict.verdict == "review"
    assert "backwards" in verdict.problem


@pytest.mark.parametrize(
    ("thirds", "order", "verdict"),
    [
        ("1112210", "ESWN", "right"),
        ("0001109", "ESWN", "right"),
        ("2221120", "ESWN", "wrong"),
        ("2221120", "SENW", "right"),
        ("1234567", "ESWN", "review"),
    ],
)
def test_the_task_may_say_how_triples_are_numbered(thirds, order, verdict):
    triples = " ".join(f"{pair[:-1]},{d})" for pair, d in zip(ABOVE.split(), thirds, strict=True))
    assert check_route(MAZE, triples, directions=order).verdict == verdict
    legend = " ".join(f"{n}={'东南西北'['ESWN'.index(way)]}" for n, way in enumerate(order, 1))
    assert check_route(MAZE, f"{legend}\n{triples}").verdict == verdict


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("No path\nlength: 0", "right"),
        ("No path\nlength: 12", "review"),
        ("Shortest length: 2147483647", "review"),
        ("Shortest length: 6", "wrong"),
        ([], "review"),
        ("(1,0) (1,1) (1,2) (1,3)", "review"),
        (ABOVE, "wrong"),
    ],
)
def test_on_a_maze_with_no_route_only_a_false_claim_is_wrong(answer, verdict):
    assert check_route(SHUT, answer).verdict == verdict


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        (f"Shortest: {SHORT}", "right"),
        ("最短路径长度：12", "right"),
        ("最短路径如下：\n长度：13", "right"),
        ("最短的是第2条", "right"),
        ("最短的是第1条", "review"),
        (SHORT, "review"),
        (f"Shortest: {LONG}", "wrong"),
        ("min length = 16", "wrong"),
        ("", "wrong"),
    ],
)
def test_all_routes_and_the_shortest(ending, verdict):
    got = check_route(TINY, f"{LONG}\n{SHORT}\n{ending}", all_and_shortest=True)
    assert got.verdict == verdict, got


def test_one_heading_may_stand_above_routes_with_labels_of_their_own():
    assert check_route(TINY, f"所有路径如下:\nM: 1 {LONG}\n\nM: 2 {SHORT}", all=True)
    ending = f"最短路径如下:\n长度: 13\n路径: {SHORT}"
    assert check_route(TINY, f"M: 1 {LONG}\n\nM: 2 {SHORT}\n{ending}", all_and_shortest=True)


def test_a_route_that_may_lie_in_what_was_not_understood_is_not_surely_missing():
    answer = f"{SHORT}\n" + "x o x o o x o x x\no o x x o o x o x\n" * 3
    assert check_route(TINY, answer, all=True).verdict == "review"


def test_the_two_tasks_cannot_both_be_set():
    with pytest.raises(MazeError, match="cannot be used with"):
        check_route(TINY, SHORT, all_and_shortest=True, shortest=True)


def test_each_length_goes_with_its_own_route():
    answer = f"{LONG}\nLength: {{}}\n{SHORT}\nLength: {{}}"
    assert check_route(TINY, answer.format(16, 12))
    assert check_route(TINY, answer.format(17, 13))
    assert check_route(TINY, answer.format(12, 16)).verdict == "review"
    assert check_route(TINY, answer.format(17, 12)).verdict == "review"


def test_a_route_that_is_called_the_shortest_must_be_so_whatever_the_task():
    assert check_route(TINY, f"Shortest path: {LONG}").verdict == "review"


def test_coverage_counts_every_route_unless_all_are_shortest():
    verdict = check_route(TINY, f"{LONG}\n{SHORT}\nShortest: {SHORT}", shortest=True)
    assert verdict.read_as.endswith("they cover all 2 routes")


def test_a_grid_that_two_routes_draw_may_stand_twice_and_once_is_unsure():
    grids = [in_a_grid(room(3), route.path) for route in iter_routes(room(3))]
    assert check_route(room(3), "\n\n".join(grids), all=True)
    assert check_route(room(3), "\n\n".join(dict.fromkeys(grids)), all=True).verdict == "review"
    assert check_route(room(3), "\n\n".join([*grids, grids[0]]), all=True).verdict == "wrong"


def test_a_control_character_may_mark_a_route_in_gbk():
    assert check_route(
        MAZE, "迷宫的路径：\n#####\n****#\n#.#*#\n#..**\n#####".replace("*", "\2").encode("gbk")
    )


# Every form that is read, as a function of the maze, the tiles and the direction out of each.


def in_a_grid(maze, path, ways=(), marks=None):
    rows = [["#" if wall else "." for wall in row] for row in maze.grid]
    for at, (row, col) in enumerate(path):
        rows[row][col] = marks(at, ways) if marks else "*"
    framed = [["#"] * maze.cols, *rows, ["#"] * maze.cols]
    return "\n".join(" ".join(["#", *row, "#"]) for row in framed)


def as_a_list(template, between, labels=WORDS):
    def write(maze, path, ways):
        said = [labels[way] for way in ways] + [""] * len(path)
        return between.join(template.format(*tile, said[n], n=n) for n, tile in enumerate(path))

    return write


def spoken(labels, between):
    return lambda maze, path, ways: between.join(labels[way] for way in ways)


def arrows(maze, path, ways):
    return in_a_grid(maze, path, [*ways, 0, 0], lambda at, ways: ">v<^"[ways[at]])


def triples(maze, path, ways):
    return " ".join(
        f"({r},{c},{way + 1})" for (r, c), way in zip(path, [*ways, -1, -1], strict=False)
    )


def both(first, second):
    return lambda *route: f"{first(*route)}\n{second(*route)}"


PAIRS = as_a_list("({},{})", " -> ")
# Each with what it shows: tiles, directions or both.
FORMS = {
    "pairs": (PAIRS, "tiles"),
    "bare pairs": (as_a_list("{} {}", "\n"), "tiles"),
    "labelled": (as_a_list("Step {n}: x={}, y={}", "\n"), "tiles"),
    "with words": (as_a_list("({}, {}) {}", "\n"), "tiles ways"),
    "with Chinese": (as_a_list("（{}，{}）{}", "\n", "东南西北"), "tiles ways"),
    "with letters": (as_a_list("[{}][{}] {}", " ", "ESWN"), "tiles ways"),
    "triples": (triples, "tiles ways"),
    "letters": (spoken("RDLU", ""), "ways"),
    "words": (spoken(WORDS, ", "), "ways"),
    "marks": (in_a_grid, "tiles"),
    "numbered": (
        lambda maze, path, _: in_a_grid(maze, path, (), lambda at, _: str(at + 2)),
        "tiles",
    ),
    "arrows": (arrows, "tiles ways"),
    "pairs and letters": (both(PAIRS, spoken("RDLU", "")), "tiles ways"),
    "pairs and marks": (both(PAIRS, in_a_grid), "tiles"),
}


def report(maze, form, routes, lengths):
    parts = [
        f"Path {n}:\n{form(maze, path, ways)}\nLength: {length}\n"
        for n, ((path, ways), length) in enumerate(zip(routes, lengths, strict=False), 1)
    ]
    return "\n".join(parts) + f"\nShortest length: {lengths[-1]}\n"


def spoilt(chance, maze, routes, lengths, shows):
    """One copy of the answer for each kind of fault."""
    n = chance.randrange(len(routes))
    path, ways = routes[n]
    at, others = chance.randrange(1, len(path) - 1), (routes[:n], routes[n + 1 :])
    if "tiles" in shows:
        tile = path[at]
        while tile in path or all(
            abs(tile[0] - r) + abs(tile[1] - c) == 1 for r, c in path[at - 1 : at + 2 : 2]
        ):
            tile = chance.randrange(maze.rows), chance.randrange(maze.cols)
        for bad in ([*path[:at], tile, *path[at + 1 :]], path[:at] + path[at + 1 :], path[:-1]):
            yield [*others[0], (bad, ways), *others[1]], lengths
    if "ways" in shows:
        bad = [*ways[:at], (ways[at] + chance.randint(1, 3)) % 4, *ways[at + 1 :]]
        yield [*others[0], (path, bad), *others[1]], lengths
        yield [(path, [(way + 2) % 4 for way in ways]) for path, ways in routes], lengths
    for at in (n, len(routes)):
        yield (
            routes,
            [*lengths[:at], lengths[at] + chance.choice([-2, -1, 1, 2, 10]), *lengths[at + 1 :]],
        )
    yield [*others[0], *others[1]], lengths[:n] + lengths[n + 1 :]


@pytest.mark.parametrize(("form", "shows"), FORMS.values(), ids=FORMS)
@pytest.mark.slow
def test_no_spoilt_answer_is_right(form, shows):
    chance, tried = Random(shows), 0
    task = {"all_and_shortest": True, "length": "moves", "directions": "ESWN", "base": 0}
    while tried < tries(6):
        maze = generate(7, chance.choice([9, 11]), seed=chance.randrange(10**6), loops=60)
        paths = [list(route.path) for route in iter_routes(maze)]
        if not 2 <= len(paths) <= 5:
            continue
        tried += 1
        routes = [(p, [WAYS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(p)]) for p in paths]
        lengths = [len(path) - 1 for path in [*paths, paths[0]]]
        verdict = check_route(maze, report(maze, form, routes, lengths), **task)
        assert verdict, verdict
        for bad in spoilt(chance, maze, routes, lengths, shows):
            assert not check_route(maze, text := report(maze, form, *bad), **task), text


def test_a_remark_beside_a_true_no_route_still_needs_review():
    shut = maze_of("S.# ### #.E")
    assert check_route(shut, "No path").verdict == "right"
    assert check_route(shut, "No path\nIt got as far as (0, 1).").verdict == "review"
