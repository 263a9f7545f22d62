"""The verdict on an answer."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mousemaze.answers.claims import Claim, Fault, Unreadable, first_fault
from mousemaze.answers.reading import Answer, Number, read_answer
from mousemaze.answers.words import COUNT_WORDS, LENGTH_WORDS, TILE_WORDS
from mousemaze.maze import Maze, MazeError, Pos, Route, as_tile
from mousemaze.reader.decode import decode
from mousemaze.solve.counting.bounds import shortest_ways
from mousemaze.solve.counting.budget import Budget
from mousemaze.solve.counting.count import RouteCount, count_within
from mousemaze.solve.grid import no_poll
from mousemaze.solve.junctions import Junctions
from mousemaze.solve.tuned import shortest_route
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count, short_count

_COUNTING_SECONDS = 5.0


@dataclass(frozen=True)
class Verdict:
    verdict: str  # "right", "wrong" or "unreadable"
    moves: int | None  # of the answer's route, or the length that it gives
    shortest: int | None  # the moves of the maze's shortest route
    read_as: str | None
    problem: str | None

    def __bool__(self) -> bool:
        return self.verdict == "right"


@dataclass(frozen=True)
class Marked:
    """A verdict, with what a report needs in order to draw and explain it."""

    verdict: Verdict
    claim: Claim | None = None
    fault: Fault | None = None


def check_route(
    maze: Maze, answer: str | Route | Iterable[Pos], *, shortest: bool = False
) -> Verdict:
    """Judge a program's output, a Route or a list of tiles. With `shortest`, a longer is wrong."""
    judge = Judge(maze, shortest)
    if isinstance(answer, str):
        return judge.mark(answer.encode("utf-8", "replace")).verdict
    tiles = answer.path if isinstance(answer, Route) else map(as_tile, answer)
    return judge.mark_routes([Claim(list(tiles), tr("a list of tiles"))]).verdict


class Judge:
    def __init__(self, maze: Maze, only_shortest: bool, base: int = 0) -> None:
        self._maze, self._only_shortest, self._base = maze, only_shortest, base
        self._best = shortest_route(maze)
        self._fewest = self._best.moves if self._best else None

    @cached_property
    def _count(self) -> RouteCount:
        """Of the routes that would be right."""
        junctions, budget = Junctions(self._maze, no_poll), Budget(_COUNTING_SECONDS)
        if self._only_shortest:
            return RouteCount(*shortest_ways(junctions, budget))
        return count_within(junctions, budget, seconds_for_bounds=0.5)

    def mark(self, data: bytes) -> Marked:
        try:
            answer = read_answer(decode(data, []), self._maze, self._fewest, self._base)
            if answer.routes:
                return self._mark_with_numbers(answer)
            marks = [self._mark_number(number) for number in answer.numbers] or [
                self._mark_no_route()
            ]
            return next((marked for marked in marks if marked.fault), marks[0])
        except MazeError as error:
            return self.unreadable(error.cause)

    def unreadable(self, why: str) -> Marked:
        return Marked(Verdict("unreadable", None, self._fewest, None, why))

    def _marked(
        self, read_as: str, moves: int | None, fault: Fault | None, claim: Claim | None = None
    ) -> Marked:
        verdict = Verdict(
            "wrong" if fault else "right",
            moves,
            self._fewest,
            read_as,
            fault.text if fault else None,
        )
        return Marked(verdict, claim, fault)

    def mark_routes(self, claims: list[Claim]) -> Marked:
        """Several are right only if each of them is."""
        for number, claim in enumerate(claims, 1):
            if fault := first_fault(self._maze, claim, self._base) or self._too_long(claim):
                if len(claims) > 1:
                    fault = replace(
                        fault, text=tr("route {n}: {problem}", n=number, problem=fault.text)
                    )
                return self._marked(claim.read_as, max(0, len(claim.path) - 1), fault, claim)
        best = min(claims, key=lambda claim: len(claim.path))
        read_as, different = best.read_as, len({tuple(claim.path) for claim in claims})
        if different > 1:
            total = short_count(*self._count)
            read_as = tr(
                "{how}; they cover {n} of the {total} routes", how=read_as, n=different, total=total
            )
        return self._marked(read_as, len(best.path) - 1, None, best)

    def _mark_with_numbers(self, answer: Answer) -> Marked:
        """Right routes are spoilt by a total or a shortest length that fits neither them nor the
        maze. Other numbers may be anything, such as the steps that the search took."""
        marked = self.mark_routes(answer.routes)
        lengths = {len(claim.path) - less for claim in answer.routes for less in (0, 1)}
        for number in answer.numbers if marked.verdict else ():
            is_count = bool(COUNT_WORDS.search(number.line))
            if is_count == bool(re.search("(?i)short|最短", number.line)):
                continue
            fits = {len(answer.routes)} if is_count else lengths
            with suppress(Unreadable):
                if number.value not in fits and (fault := self._mark_number(number).fault):
                    return self._marked(marked.verdict.read_as or "", marked.verdict.moves, fault)
        return marked

    def _too_long(self, claim: Claim) -> Fault | None:
        moves = len(claim.path) - 1
        if not self._only_shortest or self._fewest is None or moves == self._fewest:
            return None
        return Fault(
            tr(
                "it takes {moves}, and the shortest takes {n}",
                moves=move_count(moves),
                n=self._fewest,
            )
        )

    def _mark_no_route(self) -> Marked:
        read_as = tr("saying that there is no route")
        if self._best is None:
            return self._marked(read_as, None, None)
        fault = Fault(
            tr("it gives up, but there is a route of {moves}", moves=move_count(self._best.moves))
        )
        return self._marked(read_as, None, fault, Claim(list(self._best.path), read_as))

    def _mark_number(self, stated: Number) -> Marked:
        """A number with no words is a length, unless it is just the number of routes."""
        number, line = stated.value, stated.line
        moves = number - bool(TILE_WORDS.search(line))
        is_count = bool(COUNT_WORDS.search(line))
        if not (is_count or LENGTH_WORDS.search(line)) and moves != self._fewest:
            is_count = self._count == (number, True)
        if is_count:
            return self._mark_count(number, is_bound="at least" in line or "至少" in line)
        fault = None
        if self._fewest is None:
            fault = Fault(tr("it gives a length, but there is no route"))
        elif moves != self._fewest:
            hint = " " + tr("(it may count tiles, not moves)") if moves == self._fewest + 1 else ""
            fault = Fault(
                tr("the shortest route has {moves}", moves=move_count(self._fewest)) + hint
            )
        return self._marked(
            tr("the length of the shortest route"), moves if moves < 10**9 else None, fault
        )

    def _mark_count(self, number: int, is_bound: bool) -> Marked:
        routes, exact = self._count
        is_right = number <= routes if is_bound else exact and number == routes
        if not is_right and not exact and number >= routes:
            raise Unreadable(tr("this maze has too many routes to check their number"))
        fault = Fault(tr("the number of routes is {total}", total=short_count(routes, exact)))
        return self._marked(tr("the number of routes"), None, None if is_right else fault)
