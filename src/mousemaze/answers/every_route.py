"""A list of routes, held to those that the maze has."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from mousemaze.answers.claims import Claim, Fault, Mistake
from mousemaze.answers.task import Task
from mousemaze.answers.truth import Truth
from mousemaze.maze import Pos
from mousemaze.text.language import tr
from mousemaze.text.phrases import short_count

_MOST_TILES_NAMED = 200  # of a missing route


def listing_among(claims: list[Claim]) -> list[Claim]:
    """Without the shortest, where it is printed again under a heading of its own."""
    others = [claim for claim in claims if not claim.is_called_shortest]
    paths = {tuple(claim.path) for claim in others}

    def is_in_the_list(claim: Claim) -> bool:
        """A heading above the first may be the whole list's, and a label may stand within it."""
        return claim is not claims[-1] and tuple(claim.path) not in paths

    kept = [each for each in claims if not each.is_called_shortest or is_in_the_list(each)]
    return kept if others else claims


def faults_of_listing(claims: list[Claim], truth: Truth, task: Task) -> Iterator[Fault]:
    """Each route must be there once. Every claim is known to be a route."""
    listing = listing_among(claims)
    only_shortest = task.shortest and len(listing) == len(claims)
    is_unordered = all(claim.is_unordered for claim in listing)

    def shown(path: Sequence[Pos]) -> Hashable:
        """Two routes over the same tiles draw the same grid."""
        return frozenset(path) if is_unordered else tuple(path)

    unmatched = Counter(shown(claim.path) for claim in listing)
    # However many routes the maze has, this takes at most one more than the answer lists.
    for path in truth.routes(only_shortest):
        if not unmatched[shown(path)]:
            found = len(listing) if is_unordered else len({shown(each.path) for each in listing})
            total = short_count(*truth.count(only_shortest))
            named = _named(path, claims[0], task)
            text = tr(
                "it has {n} of the {total} routes, and misses {path}",
                n=found,
                total=total,
                path=named,
            )
            is_sure = all(shown(each.path) != shown(path) for each in claims)
            yield Fault(Mistake.TOO_FEW, text, is_sure=is_sure, missed=tuple(path))
            return
        unmatched[shown(path)] -= 1
    for extra in +unmatched:
        first, *_, last = (n for n, each in enumerate(listing, 1) if shown(each.path) == extra)
        text = tr("route {n} repeats route {first}", n=last, first=first)
        may_be_the_shortest = last == len(claims) and claims[-1].moves == truth.fewest
        is_excused = task.and_shortest and may_be_the_shortest and unmatched.total() == 1
        yield Fault(Mistake.REPEAT, text, is_sure=not is_excused)


def with_how_many(fault: Fault, good: list[Claim], truth: Truth, task: Task) -> Fault:
    """A bad route should not hide that the list is short as well."""
    found = len({tuple(claim.path) for claim in good})
    total = truth.count(only_shortest=task.shortest)
    if found >= total.routes:
        return fault
    text = tr(
        "{problem}; it has {n} of the {total} routes",
        problem=fault.text,
        n=found,
        total=short_count(*total),
    )
    return replace(fault, text=text)


def _named(path: list[Pos], claim: Claim, task: Task) -> str:
    tiles = " ".join(claim.place(tile, task.base or 0) for tile in path[:_MOST_TILES_NAMED])
    return tiles + " ..." if len(path) > _MOST_TILES_NAMED else tiles
