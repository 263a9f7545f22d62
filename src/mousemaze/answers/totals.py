"""The lengths and counts that an answer states, held to its routes and to the maze."""

from collections.abc import Iterator
from itertools import cycle

from mousemaze.answers.claims import Claim, Fault, Mistake, unsure
from mousemaze.answers.every_route import listing_among
from mousemaze.answers.printed.stated import Number
from mousemaze.answers.printed.words import (
    AT_LEAST,
    FOUND,
    LONGEST,
    MOVE_WORDS,
    SHORTEST,
    SURELY_A_LENGTH,
    TILE_WORDS,
)
from mousemaze.answers.task import Task
from mousemaze.answers.truth import Truth
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count, short_count


class Totals:
    def __init__(self, truth: Truth, task: Task) -> None:
        self._truth, self._task = truth, task

    # Beside routes

    def faults_beside(self, numbers: list[Number], claims: list[Claim]) -> Iterator[Fault]:
        lengths = []
        for stated in self._without_ordinals(numbers, claims):
            if stated.kind == "count":
                yield from self._faults_of_total(stated, claims)
            elif stated.kind == "choice":
                yield from self._faults_of_choice(stated, claims)
            elif stated.is_of_the_shortest:
                yield from self._faults_of_least(stated, claims)
            elif LONGEST.search(stated.words):
                yield from self._faults_of_length(stated, max(claims, key=_moves), claims)
            elif stated.kind == "length" or not self._counts_routes(stated, claims):
                lengths.append(stated)
        yield from self._faults_of_lengths(lengths, claims)

    def gives_the_shortest(self, numbers: list[Number], claims: list[Claim]) -> bool:
        """Whether a number picks it out. A length for every route does not."""
        plain = [each for each in numbers if each.kind in ("length", "bare")]
        fitting = [each for each in plain if self._fits(each, self._truth.fewest)]
        is_alone = len(plain) < max(2, len(claims))
        return any(each.kind == "choice" for each in numbers) or any(
            each.is_of_the_shortest or is_alone for each in fitting
        )

    def _without_ordinals(self, numbers: list[Number], claims: list[Claim]) -> list[Number]:
        """Routes may be numbered 1, 2, 3, whatever the words beside."""
        rest, expected = [], 1
        for stated in numbers:
            if stated.kind in ("bare", "stray") and stated.value == expected <= len(claims):
                expected += 1
            else:
                rest.append(stated)
        return rest

    def _counts_routes(self, stated: Number, claims: list[Claim]) -> bool:
        if any(self._fits(stated, claim.moves) for claim in claims) and len(claims) == 1:
            return False
        is_listed = stated.value == len(listing_among(claims)) > 1
        return is_listed and not any(self.faults_of_count(stated))

    def _faults_of_total(self, stated: Number, claims: list[Claim]) -> Iterator[Fault]:
        is_own_total = stated.value in (len(claims), len(listing_among(claims)))
        if is_own_total and FOUND.search(stated.words):
            return
        for fault in self.faults_of_count(stated):
            yield unsure(fault.text) if is_own_total else fault

    def _faults_of_choice(self, stated: Number, claims: list[Claim]) -> Iterator[Fault]:
        chosen = claims[stated.value - 1 : stated.value]
        if not chosen or chosen[0].moves != self._truth.fewest:
            yield unsure(tr("it calls route {n} the shortest, which it is not", n=stated.value))

    def _faults_of_least(self, stated: Number, claims: list[Claim]) -> Iterator[Fault]:
        best = min(claims, key=_moves)
        if self._fits(stated, self._truth.fewest):
            yield from self._faults_of_unit(stated, self._truth.fewest or 0, best)
        elif any(self._fits(stated, claim.moves) for claim in claims):
            is_asked = self._task.shortest or self._task.every_route
            is_sure = is_asked and stated.kind == "length"
            yield Fault(Mistake.NOT_SHORTEST, self._the_shortest(stated), is_sure=is_sure)
        else:
            yield from self._faults_of_length(stated, best, claims)

    def _faults_of_lengths(self, lengths: list[Number], claims: list[Claim]) -> Iterator[Fault]:
        """With one for each route, or two, they go in order. Otherwise each should be the least."""
        routes = next(
            (each for each in (claims, listing_among(claims)) if len(lengths) % len(each) == 0),
            [min(claims, key=_moves)],
        )
        pairs = list(zip(lengths, cycle(routes)))
        for stated, claim in pairs:
            yield from self._faults_of_length(stated, claim, claims)
        plain = [(stated, claim) for stated, claim in pairs if not TILE_WORDS.search(stated.words)]
        if len({stated.value - claim.moves for stated, claim in plain}) > 1:
            yield unsure(tr("some of its lengths count moves, and others tiles"))

    def _faults_of_length(
        self, stated: Number, claim: Claim, claims: list[Claim]
    ) -> Iterator[Fault]:
        if self._fits(stated, claim.moves):
            yield from self._faults_of_unit(stated, claim.moves, claim)
        elif stated.kind != "length":
            yield _fits_nothing(stated)
        else:
            true = self._in_its_unit(claim.moves, stated)
            text = tr(
                "it states a length of {n}, but its route has {moves}", n=stated.value, moves=true
            )
            fits_another = any(self._fits(stated, each.moves) for each in claims)
            # "Steps" alone may be those of the search.
            is_sure = bool(SURELY_A_LENGTH.search(stated.words)) and not fits_another
            yield Fault(Mistake.NUMBER, text, is_sure=is_sure)

    def _faults_of_unit(self, stated: Number, moves: int, claim: Claim) -> Iterator[Fault]:
        """One too many may be a count of tiles, or a bug."""
        names_no_tiles = not (claim.numbering or claim.is_unordered)
        says_moves = MOVE_WORDS.search(stated.words) or names_no_tiles
        is_open = not (self._task.length or TILE_WORDS.search(stated.words))
        if is_open and says_moves and stated.value != moves:
            yield _may_count_tiles(stated, moves)

    def _fits(self, stated: Number, moves: int | None) -> bool:
        if moves is None:
            return False
        return (
            stated.value - moves in {"moves": [0], "tiles": [1], None: [0, 1]}[self._unit(stated)]
        )

    def _unit(self, stated: Number) -> str | None:
        unit = self._task.length
        if TILE_WORDS.search(stated.words) and (not unit or stated.kind != "length"):
            return "tiles"
        return unit

    def _in_its_unit(self, moves: int, stated: Number) -> str:
        if self._unit(stated) == "tiles":
            return tr("{n} tiles", n=f"{moves + 1:,}")
        return move_count(moves)

    # On their own

    def moves_in(self, stated: Number) -> int:
        unit = self._task.length
        in_tiles = unit == "tiles" if unit else TILE_WORDS.search(stated.words)
        return stated.value - 1 if in_tiles else stated.value

    def faults_of_sole_length(self, stated: Number, tiles: int) -> Iterator[Fault]:
        fewest, moves = self._truth.fewest, self.moves_in(stated)
        if fewest is None:
            is_sentinel = not 0 < stated.value < tiles or not str(stated.value).strip("9")
            text = tr("it gives a length, but there is no route")
            yield Fault(Mistake.NUMBER, text, is_sure=not is_sentinel)
        elif moves != fewest and self._fits(stated, fewest):
            yield _may_count_tiles(stated, fewest)
        elif moves != fewest:
            is_said = self._task.shortest or stated.is_of_the_shortest or stated.value < fewest
            is_sure = is_said or stated.value >= tiles
            yield Fault(Mistake.NUMBER, self._the_shortest(stated), is_sure=is_sure)

    def faults_of_other_numbers(self, numbers: list[Number]) -> Iterator[Fault]:
        """Beside the one that was taken for the answer."""
        for stated in numbers:
            is_length = stated.kind != "count" and self._fits(stated, self._truth.fewest)
            if not is_length and any(self.faults_of_count(stated)):
                yield _fits_nothing(stated)

    def faults_of_count(self, stated: Number) -> Iterator[Fault]:
        """Where the task is the shortest routes, a count may be of those or of all."""
        kinds = [False, True] if self._task.shortest else [False]
        if SHORTEST.search(stated.words):
            kinds = [True]
        counts = [self._truth.count(only_shortest) for only_shortest in kinds]
        is_bound = AT_LEAST.search(stated.words)
        for routes, exact in counts:
            if stated.value <= routes if is_bound else exact and stated.value == routes:
                return
        if any(not exact and stated.value >= routes for routes, exact in counts):
            yield unsure(tr("this maze has too many routes to check their number"))
        else:
            text = tr("the number of routes is {total}", total=short_count(*counts[-1]))
            yield Fault(Mistake.NUMBER, text)

    def _the_shortest(self, stated: Number) -> str:
        true = self._in_its_unit(self._truth.fewest or 0, stated)
        return tr("the shortest route has {moves}", moves=true)


def _moves(claim: Claim) -> int:
    return claim.moves


def _fits_nothing(stated: Number) -> Fault:
    number = short_count(stated.value, True)
    return unsure(tr("the number {n} in it fits no length and no count of routes", n=number))


def _may_count_tiles(stated: Number, moves: int) -> Fault:
    return unsure(
        tr(
            "it gives {n} for {moves}, so it may count tiles: see --length",
            n=stated.value,
            moves=move_count(moves),
        )
    )
