"""The verdict on an answer: printed/ finds what it says, and truth.py what is so.

One sure fault makes it wrong. It is right only with no fault at all, sure or not.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from mousemaze.answers.claims import Claim, Fault, Mistake, Unreadable, first_fault, unsure
from mousemaze.answers.every_route import faults_of_listing, listing_among, with_how_many
from mousemaze.answers.printed.answer import Answer, read_answer
from mousemaze.answers.printed.stated import Number, sole_numbers
from mousemaze.answers.task import ALLOWANCES, Task
from mousemaze.answers.totals import Totals
from mousemaze.answers.truth import Truth
from mousemaze.maze import Maze, MazeError
from mousemaze.reader.decode import decode
from mousemaze.text.language import tr
from mousemaze.text.phrases import listed, move_count, short_count


@dataclass(frozen=True)
class Verdict:
    verdict: str  # "right", "wrong", "review", "unreadable" or, in a folder, "missing"
    moves: int | None  # of the answer's route, or the length that it gives
    shortest: int | None  # the moves of the maze's shortest route
    read_as: str | None
    problem: str | None
    allowances: tuple[str, ...] = ()  # those that it needs, unless it is wrong even with them

    def __bool__(self) -> bool:
        return self.verdict == "right"


@dataclass(frozen=True)
class Marked:
    """A verdict, with what a report needs in order to draw and explain it."""

    verdict: Verdict
    claim: Claim | None = None
    fault: Fault | None = None
    settled_by: tuple[str, ...] = ()  # the allowances that alone keep it from being right


class Judge:
    def __init__(self, maze: Maze, task: Task) -> None:
        self.maze, self._task, self._truth = maze, task, Truth(maze, task)
        self._totals = Totals(self._truth, task)

    def mark(self, data: bytes) -> Marked:
        try:
            answer = self._read(data)
        except MazeError as error:
            return self.unmarked("unreadable", error.cause)
        return self.mark_answer(answer)

    def mark_answer(self, answer: Answer) -> Marked:
        try:
            if answer.routes:
                return self._mark_routes(answer)
            return self._mark_no_route(answer) if answer.is_denial else self._mark_numbers(answer)
        except Unreadable as error:
            return self.unmarked("unreadable", error.cause)

    def unmarked(self, verdict: str, why: str) -> Marked:
        """Where there is no one answer to judge."""
        return Marked(Verdict(verdict, None, self._truth.fewest, None, why))

    def holds_a_route(self, data: bytes) -> bool:
        """Right or wrong, or at least half of one."""
        try:
            routes = self._read(data).routes
        except MazeError:
            return False
        return any(claim.moves >= max(3, (self._truth.fewest or 0) // 2) for claim in routes)

    def _read(self, data: bytes) -> Answer:
        return read_answer(decode(data), self.maze, self._truth.fewest, self._task)

    def _marked(self, verdict: Verdict, faults: Iterable[Fault]) -> Marked:
        """`verdict` is the one that it earns if there are no faults."""
        doubt = None
        for fault in faults:
            if fault.is_sure:
                return Marked(
                    replace(verdict, verdict="wrong", problem=fault.text, allowances=()),
                    None,
                    fault,
                )
            doubt = doubt or fault
        needed = tuple(name for name in verdict.allowances if name not in self._task.allowed)
        wanting = listed([tr(ALLOWANCES[name]) for name in needed])
        if needed and self._task.strict:
            return self._marked(verdict, [Fault(None, wanting)])
        if doubt:
            return Marked(replace(verdict, verdict="review", problem=doubt.text), None, doubt)
        if needed:
            return Marked(replace(verdict, verdict="review", problem=wanting), settled_by=needed)
        return Marked(verdict)

    def _right(
        self, read_as: str, moves: int | None = None, allowances: Iterable[str] = ()
    ) -> Verdict:
        names = tuple(dict.fromkeys(allowances))
        return Verdict("right", moves, self._truth.fewest, read_as, None, names)

    # Routes

    def _mark_routes(self, answer: Answer) -> Marked:
        """Several are right only if each of them is, and so is what is said about them."""
        claims = answer.routes
        if self._truth.fewest is None and not any(map(self._arrives, claims)):
            text = tr("there is no route, and it neither says so nor reaches the exit")
            return self._marked(self._right(claims[0].read_as), [unsure(text)])
        faulty = dict(self._faults_of_each(claims))
        for fault, claim in faulty.items():
            if fault.is_sure:
                return self._bad_route(claim, fault, claims)
        best = min(claims, key=lambda claim: claim.moves)
        allowances = (name for claim in claims for name in claim.allowances)
        right = self._right(self._with_coverage(best.read_as, claims), best.moves, allowances)
        marked = self._marked(right, chain(faulty, self._faults_of_all(answer), answer.remarks))
        if marked.fault:
            return replace(marked, claim=faulty.get(marked.fault))
        return replace(marked, claim=best) if len(claims) == 1 else marked

    def _bad_route(self, claim: Claim, fault: Fault, claims: list[Claim]) -> Marked:
        if self._task.every_route:
            good = [each for each in claims if self._counts_as_found(each)]
            fault = with_how_many(fault, good, self._truth, self._task)
        return replace(self._marked(self._right(claim.read_as, claim.moves), [fault]), claim=claim)

    def _counts_as_found(self, claim: Claim) -> bool:
        is_too_long = self._task.shortest and claim.moves != self._truth.fewest
        return not (is_too_long or first_fault(self.maze, claim, self._task))

    def _arrives(self, claim: Claim) -> bool:
        return any(map(self.maze.is_exit, claim.path))

    def _faults_of_each(self, claims: list[Claim]) -> Iterator[tuple[Fault, Claim]]:
        is_one_singled_out = len(listing_among(claims)) < len(claims) or (
            not claims[0].is_called_shortest and any(each.is_called_shortest for each in claims)
        )
        for number, claim in enumerate(claims, 1):
            fault = first_fault(self.maze, claim, self._task)
            if not (fault and fault.is_sure):
                fault = self._too_long(claim, is_one_singled_out) or fault
            if fault and len(claims) > 1:
                fault = replace(
                    fault, text=tr("route {n}: {problem}", n=number, problem=fault.text)
                )
            if fault:
                yield fault, claim

    def _too_long(self, claim: Claim, is_one_singled_out: bool) -> Fault | None:
        task, moves, fewest = self._task, move_count(claim.moves), self._truth.fewest
        if claim.moves == fewest:
            return None
        if is_one_singled_out:
            must_be_shortest = claim.is_called_shortest and (task.shortest or task.every_route)
        else:
            must_be_shortest = task.shortest
        if must_be_shortest:
            text = tr("it takes {moves}, and the shortest takes {n}", moves=moves, n=fewest)
            return Fault(Mistake.NOT_SHORTEST, text)
        if claim.is_called_shortest:  # The word may be only the program's title.
            return unsure(
                tr(
                    "it is called the shortest, but takes {moves} and not {n}",
                    moves=moves,
                    n=fewest,
                )
            )
        return None

    def _faults_of_all(self, answer: Answer) -> Iterator[Fault]:
        claims, task = answer.routes, self._task
        if task.every_route:
            for fault in faults_of_listing(claims, self._truth, task):
                # What is missing may be in a part that was not understood.
                yield replace(fault, is_sure=False) if answer.remarks else fault
        yield from self._totals.faults_beside(answer.numbers, claims)
        is_named = any(claim.is_called_shortest for claim in claims)
        if task.and_shortest and not (
            is_named or self._totals.gives_the_shortest(answer.numbers, claims)
        ):
            is_repeated = any(claims[-1].path == claim.path for claim in claims[:-1])
            may_be_meant = is_repeated or len(claims) == 1 or answer.mentions_the_shortest
            text = tr("it does not say which route is the shortest")
            yield Fault(Mistake.NO_SHORTEST, text, is_sure=not may_be_meant)

    def _with_coverage(self, read_as: str, claims: list[Claim]) -> str:
        if len(claims) == 1 or any(claim.is_unordered for claim in claims):
            return read_as
        if (different := len({tuple(claim.path) for claim in claims})) == 1:
            return read_as
        are_shortest = self._task.shortest and {claim.moves for claim in claims} == {
            self._truth.fewest
        }
        count = self._truth.count(only_shortest=are_shortest)
        total = short_count(*count)
        if count == (different, True):
            return tr("{how}; they cover all {total} routes", how=read_as, total=total)
        return tr(
            "{how}; they cover {n} of the {total} routes", how=read_as, n=different, total=total
        )

    # Answers with no route in them

    def _mark_no_route(self, answer: Answer) -> Marked:
        right, path = self._right(tr("saying that there is no route")), self._truth.shortest
        if path is None:
            others = self._totals.faults_of_other_numbers(answer.numbers)
            return self._marked(right, chain(others, answer.remarks))
        text = tr("it gives up, but there is a route of {moves}", moves=move_count(len(path) - 1))
        return self._marked(right, [Fault(Mistake.GIVES_UP, text, missed=tuple(path))])

    def _mark_numbers(self, answer: Answer) -> Marked:
        if self._task.every_route and self._truth.fewest is not None:
            fault = Fault(Mistake.TOO_FEW, tr("it lists no routes"))
            return self._marked(self._right(tr("a number")), [fault])
        sole = sole_numbers(answer.numbers)
        (verdict, *_), faults = zip(*map(self._taken_as, sole), strict=True)
        is_asked_for = sole[0].kind != "count" and (self._task.shortest or self._task.length)
        if self._truth.fewest is not None and not (is_asked_for or verdict.allowances):
            verdict = replace(verdict, allowances=("number-only",))
        others = [stated for stated in answer.numbers if stated not in sole]
        rest = self._totals.faults_of_other_numbers(others)
        return self._marked(verdict, chain(*faults, rest, answer.remarks))

    def _taken_as(self, stated: Number) -> tuple[Verdict, Iterable[Fault]]:
        """A bare number is a length, unless the task is open and it is the number of routes."""
        task, totals = self._task, self._totals
        if stated.kind == "count":
            return self._right(tr("the number of routes")), totals.faults_of_count(stated)
        is_open = stated.kind == "bare" and not (task.shortest or task.length)
        if (
            is_open
            and stated.value != self._truth.fewest
            and not any(totals.faults_of_count(stated))
        ):
            return self._right(tr("the number of routes"), None, ["bare-count"]), []
        moves, tiles = totals.moves_in(stated), self.maze.rows * self.maze.cols
        right = self._right(
            tr("the length of the shortest route"), moves if moves < tiles else None
        )
        return right, totals.faults_of_sole_length(stated, tiles)
