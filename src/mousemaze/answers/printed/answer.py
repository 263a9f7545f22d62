"""What an answer says: its routes, or that there is none, or just a number.

Each part that is read is taken out of the text, so that what is left can be accounted for.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from mousemaze.answers.claims import (
    Claim,
    Fault,
    Mistake,
    Unreadable,
    first_fault,
    perhaps_a_log,
    unsure,
)
from mousemaze.answers.printed import directions, numbering
from mousemaze.answers.printed.beside import steps_along
from mousemaze.answers.printed.furniture import is_ruler
from mousemaze.answers.printed.grids import Drawn, copies_of
from mousemaze.answers.printed.leftovers import doubts_about, without_lists
from mousemaze.answers.printed.lists import lists_in, lists_left_in, without_asides
from mousemaze.answers.printed.marks import claim_on
from mousemaze.answers.printed.stated import Number, numbers_in, sole_numbers
from mousemaze.answers.printed.tidy import tidy_lines
from mousemaze.answers.printed.words import (
    FOUND,
    NO_RESULT,
    RETRACTIONS,
    ROUTE_WORDS,
    SHORTEST,
    TOTAL,
    denies_a_route,
    is_log,
)
from mousemaze.answers.task import Task
from mousemaze.maze import OPPOSITE, Maze, Pos, route_through, walk
from mousemaze.text.language import tr

_SENTENCE = 300  # characters at the start of a line, in which its words are looked for
_WORDED = re.compile(r"[a-z]{3}|[一-龥]{2}")
_ANNOUNCED = re.compile(f"{ROUTE_WORDS.pattern}|{FOUND.pattern}", re.I)
_NAMED_DIRECTIONS = re.compile(r"(?i)\W*(?:path|route) *\d+ *: *\w+\s*$")  # `Path 2: RRDD`


@dataclass(frozen=True)
class Answer:
    routes: list[Claim] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    remarks: list[Fault] = field(default_factory=list)  # on whatever else it says
    is_denial: bool = False  # It says that there is no route.
    mentions_the_shortest: bool = False


def read_answer(text: str, maze: Maze, shortest: int | None, task: Task) -> Answer:
    lines, asides = without_asides(tidy_lines(text, maze))
    copies = copies_of(maze, lines)
    lines = _without_grids(lines, copies, maze)
    routes, rest, remarks = _routes(lines, copies, maze, max(3, (shortest or 0) // 4), task)
    remarks += doubts_about(rest + asides, routes, maze)
    results = _results_in(rest)
    numbers = list(numbers_in(results))
    denials = [at for at, line in enumerate(results) if denies_a_route(line[:_SENTENCE])]
    # A search that gives up may still show how far it came.
    if denials and not any(maze.is_exit(claim.path[-1]) for claim in routes):
        return _after_a_denial(results[denials[-1] + 1 :], numbers, remarks, shortest)
    if not routes and not sole_numbers(numbers):
        return _from_scattered_tiles(rest, maze, task)
    remarks += _contradictions(results, denials, len(routes) == 1 and not task.every_route)
    if len(routes) == 1:
        numbers = list(map(_beside_one_route, numbers))
    return Answer(
        routes, numbers, remarks, mentions_the_shortest=any(map(SHORTEST.search, results))
    )


def _without_grids(lines: list[str], copies: list[Drawn], maze: Maze) -> list[str]:
    """A grid's rows and rulers must not be taken for coordinates or numbers."""
    rest = list(lines)
    for drawn in copies:
        first, after = drawn.lines.start, drawn.lines.stop
        for at in range(max(0, first - 2), min(len(rest), after + 2)):
            if first <= at < after or is_ruler(rest[at], maze.cols):
                rest[at] = ""
    return rest


def _from_scattered_tiles(lines: list[str], maze: Maze, task: Task) -> Answer:
    """With nothing else to go by, a list of floor from the entrance is the route, as a queue is."""
    lists = [entries for entries in lists_left_in(lines) if len(entries) > 3]
    claims = numbering.claims_in(lists[-1:], lines, maze, task) if lists else []
    path = claims[0].path if claims else []
    is_on_floor = path[:1] == [maze.start] and all(map(maze.is_open, path))
    may_be_corners = all(0 in step for step in steps_along(path))
    if not is_on_floor or may_be_corners:
        raise _nothing_found()
    return Answer(claims)


def _results_in(lines: list[str]) -> list[str]:
    return [each for line in lines for each in _sentences(line) if _is_result(each)]


def _beside_one_route(number: Number) -> Number:
    """There a "total path" may be its length."""
    return number._replace(kind="stray") if TOTAL.search(number.words) else number


def _contradictions(results: list[str], denials: list[int], is_sole_route: bool) -> list[Fault]:
    """After every route, a denial may only mean that there are no more."""
    faults = []
    for at in denials:
        is_last_word = at == len(results) - 1 and bool(ROUTE_WORDS.search(results[at]))
        if not is_log(results[at]):
            is_sure = is_last_word and is_sole_route
            text = tr("it also says that there is no route")
            faults.append(Fault(Mistake.GIVES_UP, text, is_sure=is_sure))
    return faults


def _sentences(line: str) -> list[str]:
    return re.split(r"(?<=[a-z][.!]) |(?<=[。!])(?=[^\0-\x7f])", line)


def _is_result(sentence: str) -> bool:
    return bool(sentence.strip(" ;")) and not NO_RESULT.search(sentence[:_SENTENCE])


def _after_a_denial(
    below: list[str], numbers: list[Number], remarks: list[Fault], shortest: int | None
) -> Answer:
    """It stands, unless a length or a word of success follows."""
    if shortest is not None and sole_numbers(list(numbers_in(below))):
        return Answer([], numbers, [*remarks, unsure(tr("it also says that there is no route"))])
    if any(RETRACTIONS.search(line[:_SENTENCE]) for line in below):
        raise _nothing_found()
    return Answer([], numbers, remarks, is_denial=True)


def _nothing_found() -> Unreadable:
    return Unreadable(tr("it shows no route or length, and does not say that there is no route"))


def _routes(
    lines: list[str], copies: list[Drawn], maze: Maze, fewest: int, task: Task
) -> tuple[list[Claim], list[str], list[Fault]]:
    """The routes, the text that is left, and any directions that do not agree with them.

    Coordinates come before directions, and both before a grid, which does not give an order.
    """
    lists = lists_in(lines, task.diagonal)
    rest = without_lists(lines, lists)
    spoken = _with_headings(directions.claims_in(rest, maze, fewest), rest)
    remarks: list[Fault] = []
    if lists:
        listed = numbering.claims_in(lists, lines, maze, task)
        named = [each for each in spoken if _NAMED_DIRECTIONS.match(rest[each.lines.start])]
        remarks += _disagreements([each for each in spoken if each not in named], listed)
        listed += named
    elif task.diagonal and any(first_fault(maze, claim, task) for claim in spoken):
        raise Unreadable(tr("diagonal steps cannot be read as directions; print the positions"))
    elif _may_be_a_log(spoken, rest, maze, task):
        listed = spoken[-1:]
        remarks.append(perhaps_a_log())
    else:
        listed = [_perhaps_backwards(claim, maze, task) for claim in spoken]
    if not listed:
        return _drawn(copies, rest, maze, task), rest, remarks
    if below := _routes_below_a_log(listed, spoken, copies, rest, maze, task):
        return below, rest, [perhaps_a_log()]
    if _grids_disagree(listed, copies, rest, maze, task):
        listed = [replace(each, allowances=(*each.allowances, "grid-disagrees")) for each in listed]
    return listed, rest, remarks


def _with_headings(claims: list[Claim], lines: list[str]) -> list[Claim]:
    """The heading that singles out the last route may stand some lines above it."""
    headed, done = [], 0
    for claim in claims:
        above = lines[done : claim.lines.start + 1]
        worded = [line[:_SENTENCE] for line in above if _WORDED.search(line)]
        headings = worded if claim is claims[-1] else worded[-1:]
        headed.append(replace(claim, is_called_shortest=any(map(SHORTEST.search, headings))))
        done = claim.lines.stop
    return headed


def _may_be_a_log(spoken: list[Claim], lines: list[str], maze: Maze, task: Task) -> bool:
    """Only the last is announced, and several lines above it lead nowhere."""
    announced = [each for each in spoken if _ANNOUNCED.search(lines[each.lines.start][:_SENTENCE])]
    astray = sum(len(each.lines) for each in spoken[:-1] if first_fault(maze, each, task))
    return announced == spoken[-1:] and astray > 3 and not task.every_route


def _routes_below_a_log(
    listed: list[Claim],
    spoken: list[Claim],
    copies: list[Drawn],
    lines: list[str],
    maze: Maze,
    task: Task,
) -> list[Claim]:
    """Good routes in another form, under unlabelled lists that only wander the floor."""
    for claim in listed:
        if not (first_fault(maze, claim, task) and all(map(maze.is_open, claim.path))):
            return []
        heading = next(filter(_WORDED.search, reversed(lines[: claim.lines.start + 1])), "")
        if ROUTE_WORDS.search(heading[:_SENTENCE]):
            return []
    with suppress(Unreadable):
        others = [*spoken, *_drawn(copies, lines, maze, task)]
        below = [claim for claim in others if claim.lines.start >= listed[-1].lines.stop]
        strays = any(not set(listed[0].path) <= set(claim.path) for claim in below)
        if strays and not any(first_fault(maze, claim, task) for claim in below):
            return below
    return []


def _disagreements(spoken: list[Claim], listed: list[Claim]) -> Iterator[Fault]:
    """Directions that are given as well as coordinates must be those of their own route."""
    every = {tuple(claim.path) for claim in listed}
    for at, claim in enumerate(spoken):
        own = {tuple(listed[at].path)} if len(spoken) == len(listed) else every
        if tuple(claim.path) not in own:
            is_as_long = any(abs(claim.moves + 1 - len(path)) <= 1 for path in own)
            may_be_meant = any(each.allowances for each in listed) or own & set(
                _other_senses(claim)
            )
            text = tr(
                "the directions at line {n} are not those of its coordinates",
                n=claim.lines.start + 1,
            )
            yield Fault(Mistake.DIRECTIONS, text, is_sure=is_as_long and not may_be_meant)


def _other_senses(claim: Claim) -> list[tuple[Pos, ...]]:
    """A stack prints the steps last first, and may name each as it is undone."""
    steps = route_through(claim.path).steps[::-1]
    undone = "".join(map(OPPOSITE.__getitem__, steps))
    return [tuple(walk(claim.path[0], each)) for each in (steps, undone)]


def _perhaps_backwards(claim: Claim, maze: Maze, task: Task) -> Claim:
    if first_fault(maze, claim, task):
        for path in map(list, _other_senses(claim)):
            if not first_fault(maze, Claim(path, ""), task):
                fault = unsure(tr("its directions are a route only if they are read backwards"))
                return replace(claim, path=path, fault=fault)
    return claim


def _grids_disagree(
    listed: list[Claim], copies: list[Drawn], lines: list[str], maze: Maze, task: Task
) -> bool:
    try:
        drawn = _drawn(copies, lines, maze, task)
    except Unreadable:
        return True
    routes, grids = ([frozenset(claim.path) for claim in each] for each in (listed, drawn))
    if any(claim.fault for claim in drawn):
        return True
    if len(grids) == len(routes):
        return grids != routes
    least = min(claim.moves for claim in listed)
    is_miscalled = any(claim.is_called_shortest and claim.moves > least for claim in drawn)
    return is_miscalled or not set(grids) <= set(routes)


def _drawn(copies: list[Drawn], lines: list[str], maze: Maze, task: Task) -> list[Claim]:
    drawn = [
        replace(claim, lines=copy.lines) for copy in copies if (claim := claim_on(copy, maze, task))
    ]
    # In an animation there is a frame for each step, and only the last ones reach the exit.
    unfinished = sum(not maze.is_exit(frame.path[-1]) for frame in drawn)
    is_animation = unfinished > 1 and unfinished >= max(len(drawn) - 2, len(drawn[-1].path) // 2)
    return _with_headings(drawn[-1:] if is_animation else drawn, lines)
