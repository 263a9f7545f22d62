"""The verdict on an answer: reading.py finds what it says, and truth.py what is so."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from mousemaze.answers.claims import Claim, Fault, Unreadable, first_fault
from mousemaze.answers.reading import Answer, read_answer
from mousemaze.answers.stated import Number
from mousemaze.answers.task import ALLOWANCES, LENGTH_UNITS, Task
from mousemaze.answers.truth import Truth
from mousemaze.answers.words import SHORTEST, TILE_WORDS
from mousemaze.files.disk import expand_home, read_file
from mousemaze.maze import Maze, MazeError, Pos, Route, as_tile, as_tiles
from mousemaze.reader.decode import decode
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count, short_count


@dataclass(frozen=True)
class Verdict:
    verdict: str  # "right", "wrong" or "unreadable"
    moves: int | None  # of the answer's route, or the length that it gives
    shortest: int | None  # the moves of the maze's shortest route
    read_as: str | None
    problem: str | None
    allowances: tuple[str, ...] = ()  # those that a right answer needed

    def __bool__(self) -> bool:
        return self.verdict == "right"


@dataclass(frozen=True)
class Marked:
    """A verdict, with what a report needs in order to draw and explain it."""

    verdict: Verdict
    claim: Claim | None = None
    fault: Fault | None = None


def check_route(
    maze: Maze,
    answer: str
    | bytes
    | os.PathLike[str]
    | Route
    | Iterable[Pos]
    | Iterable[Route | Iterable[Pos]],
    *,
    shortest: bool = False,
    all: bool = False,
    strict: bool = False,
    length: str | None = None,
    diagonal: bool = False,
    base: int | None = None,
) -> Verdict:
    """Judge a program's output, the Path of a file of it, a route, or a list of routes.

    The other arguments state the task, as the options of `mousemaze check` do.
    """
    if length not in (None, *LENGTH_UNITS) or base not in (None, 0, 1):
        raise MazeError(tr("length is 'moves' or 'tiles', and base is 0 or 1"))
    judge = Judge(maze, Task(shortest, all, strict, length, diagonal, base))
    if isinstance(answer, os.PathLike):
        answer = read_file(expand_home(os.fspath(answer)))
    if isinstance(answer, str | bytes):
        return judge.mark(
            answer.encode("utf-8", "replace") if isinstance(answer, str) else answer
        ).verdict
    claims = [Claim(path, tr("a list of tiles")) for path in _paths_in(answer)]
    return judge.mark_answer(Answer(claims)).verdict


def _paths_in(answer: Any) -> list[list[Pos]]:
    if isinstance(answer, Route):
        return [list(answer.path)]
    if not isinstance(answer, Iterable):
        raise MazeError(tr("an answer is text, a file's Path, a route, or a list of routes"))
    items = [
        item if isinstance(item, Route) or not isinstance(item, Iterable) else list(item)
        for item in answer
    ]
    first = items[0] if items else None
    if isinstance(first, Route) or (
        isinstance(first, list) and first and isinstance(first[0], Iterable)
    ):
        return [list(item.path) if isinstance(item, Route) else as_tiles(item) for item in items]
    return [list(map(as_tile, items))]


class Judge:
    def __init__(self, maze: Maze, task: Task) -> None:
        self._maze, self._task, self._truth = maze, task, Truth(maze, task)

    def mark(self, data: bytes) -> Marked:
        try:
            answer = read_answer(decode(data, []), self._maze, self._truth.fewest, self._task)
        except MazeError as error:
            return self.unreadable(error.cause)
        return self.mark_answer(answer)

    def mark_answer(self, answer: Answer) -> Marked:
        try:
            if answer.routes:
                return self._mark_routes(answer.routes, answer.numbers)
            marks = list(map(self._mark_number, answer.numbers)) or [self._mark_no_route()]
        except Unreadable as error:
            return self.unreadable(error.cause)
        return next((marked for marked in marks if marked.fault), marks[0])

    def unreadable(self, why: str) -> Marked:
        return Marked(Verdict("unreadable", None, self._truth.fewest, None, why))

    def _marked(
        self,
        read_as: str,
        moves: int | None,
        fault: Fault | None,
        claim: Claim | None = None,
        allowances: tuple[str, ...] = (),
    ) -> Marked:
        if allowances and self._task.strict and not fault:
            fault = Fault(tr(ALLOWANCES[allowances[0]]))
        if fault:
            return Marked(
                Verdict("wrong", moves, self._truth.fewest, read_as, fault.text), claim, fault
            )
        return Marked(Verdict("right", moves, self._truth.fewest, read_as, None, allowances), claim)

    # Routes

    def _mark_routes(self, claims: list[Claim], numbers: list[Number]) -> Marked:
        """Several are right only if each of them is, and so is what is said about them."""
        # An answer may list its routes, and then single out the shortest.
        listing = [claim for claim in claims if not claim.is_called_shortest] or claims
        is_singled_out = len(listing) < len(claims)
        for number, claim in enumerate(claims, 1):
            fault = first_fault(self._maze, claim, self._task)
            if not fault and (claim.is_called_shortest or not is_singled_out):
                fault = self._too_long(claim)
            if fault:
                text = tr("route {n}: {problem}", n=number, problem=fault.text)
                fault = replace(fault, text=text) if len(claims) > 1 else fault
                return self._marked(claim.read_as, max(0, len(claim.path) - 1), fault, claim)
        best = min(claims, key=lambda claim: len(claim.path))
        read_as, different = best.read_as, len({tuple(claim.path) for claim in claims})
        if different > 1:
            total = short_count(*self._truth.count)
            read_as = tr(
                "{how}; they cover {n} of the {total} routes", how=read_as, n=different, total=total
            )
        fault = self._not_every_route(listing, self._task.shortest and not is_singled_out)
        fault = fault or next(filter(None, (self._misstated(n, claims) for n in numbers)), None)
        allowances = tuple(dict.fromkeys(name for claim in claims for name in claim.allowances))
        return self._marked(read_as, len(best.path) - 1, fault, None if fault else best, allowances)

    def _too_long(self, claim: Claim) -> Fault | None:
        moves, fewest = len(claim.path) - 1, self._truth.fewest
        if not self._task.shortest or moves == fewest:
            return None
        return Fault(
            tr("it takes {moves}, and the shortest takes {n}", moves=move_count(moves), n=fewest)
        )

    def _not_every_route(self, claims: list[Claim], only_shortest: bool) -> Fault | None:
        if not self._task.every_route:
            return None
        numbers: dict[tuple[Pos, ...], int] = {}
        for number, claim in enumerate(claims, 1):
            if (first := numbers.setdefault(tuple(claim.path), number)) != number:
                return Fault(tr("route {n} repeats route {first}", n=number, first=first))
        for path in self._truth.routes(only_shortest):  # It stops within one of those listed.
            if tuple(path) not in numbers:
                shown = [claims[0].place(tile, self._task.base or 0) for tile in path[:200]]
                return Fault(
                    tr(
                        "it misses the route {path}",
                        path=" ".join(shown) + " ..." * (len(path) > 200),
                    )
                )
        return None

    def _misstated(self, stated: Number, claims: list[Claim]) -> Fault | None:
        """A number beside routes must fit them, or else the maze."""
        if stated.kind == "count":
            fits = stated.value in (len(claims), sum(not c.is_called_shortest for c in claims))
            with suppress(Unreadable):
                return None if fits or SHORTEST.search(stated.words) else self._wrong_count(stated)
            return None
        lengths = {len(claim.path) - 1 for claim in claims}
        if SHORTEST.search(stated.words) and self._truth.fewest:
            lengths.add(self._truth.fewest)
        extra = {"moves": [0], "tiles": [1], None: [0, 1]}[self._task.length]
        if any(stated.value - more in lengths for more in extra):
            return None
        return Fault(
            tr(
                "it states a length of {n}, but its route has {moves}",
                n=stated.value,
                moves=move_count(min(lengths)),
            )
        )

    # Answers with no route in them

    def _mark_no_route(self) -> Marked:
        read_as, path = tr("saying that there is no route"), self._truth.shortest
        if path is None:
            return self._marked(read_as, None, None)
        fault = Fault(
            tr("it gives up, but there is a route of {moves}", moves=move_count(len(path) - 1))
        )
        return self._marked(read_as, None, fault, Claim(path, read_as))

    def _mark_number(self, stated: Number) -> Marked:
        """A bare number is a length, unless the task is open and it is the number of routes."""
        task, fewest = self._task, self._truth.fewest
        in_tiles = task.length == "tiles" if task.length else bool(TILE_WORDS.search(stated.words))
        moves = stated.value - in_tiles
        if task.every_route and fewest is not None:
            return self._marked(tr("a number"), None, Fault(tr("it lists no routes")))
        if stated.kind == "count":
            return self._marked(tr("the number of routes"), None, self._wrong_count(stated))
        may_be_count = stated.kind == "bare" and not (
            task.shortest or task.length or moves == fewest
        )
        if may_be_count and self._truth.count == (stated.value, True):
            return self._marked(tr("the number of routes"), None, None, None, ("bare-count",))
        fault = None
        if fewest is None:
            fault = Fault(tr("it gives a length, but there is no route"))
        elif moves != fewest:
            is_one_more = moves == fewest + 1 and not task.length
            hint = " " + tr("(it may count tiles, not moves: see --length)") if is_one_more else ""
            fault = Fault(tr("the shortest route has {moves}", moves=move_count(fewest)) + hint)
        return self._marked(
            tr("the length of the shortest route"), moves if moves < 10**9 else None, fault
        )

    def _wrong_count(self, stated: Number) -> Fault | None:
        routes, exact = self._truth.count
        is_bound = "at least" in stated.words or "至少" in stated.words
        if stated.value <= routes if is_bound else exact and stated.value == routes:
            return None
        if not exact and stated.value >= routes:
            raise Unreadable(tr("this maze has too many routes to check their number"))
        return Fault(tr("the number of routes is {total}", total=short_count(routes, exact)))
