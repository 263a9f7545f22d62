"""What stands beside each tile of a list: a direction in words, a triple's d, or a step's number.

A direction may tell of the step out of its tile, or of the step into it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from mousemaze.answers.claims import Fault, Mistake, unsure
from mousemaze.answers.printed.lists import Entry
from mousemaze.answers.printed.words import DIRECTION_OF_WORD, DIRECTION_WORDS
from mousemaze.maze import DELTAS, DIRECTION_OF, DIRECTIONS, FROM_COMPASS, Pos
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name

Label = TypeVar("Label")

_WAY = re.compile(
    rf"(?i){DIRECTION_WORDS}|(?<![a-z'])(?:[ns][ew]|[eswnrdlu])(?![a-z=]| ?=)"
    r"|\b(?:north|south)(?:east|west)\b"
)
_NO_DIRECTIONS = re.compile("如下|以[上下]|[上下]一|[左右][上下]角|下标")
_LEGEND = re.compile(rf"(?i)(\d) ?(?:[=:-]|表示|代表|为|is|means)? ?[向往]?({DIRECTION_WORDS})")


def legend_in(lines: list[str]) -> str | None:
    """The order of a printed key such as `0=east 1=south 2=west 3=north`."""
    for line in lines:
        meanings = sorted(_LEGEND.findall(line[:300]))
        order = "".join(DIRECTION_OF_WORD[word.lower()] for _, word in meanings)
        if sorted(order) == sorted(DIRECTIONS) and only_counts([int(n) for n, _ in meanings]):
            return order
    return None


def faults_beside(
    entries: list[Entry], tiles: list[Pos], after: str, is_backwards: bool, order: str | None
) -> Iterator[Fault]:
    """`tiles` are in the printed order, and `after` is the rest of the last one's line."""
    senses = _senses(tiles, is_backwards)
    gaps = [re.split("[:\n]", entries[0].gap)[-1], *(entry.gap for entry in entries[1:]), after]
    yield from _faults_of_words(_without_separators(gaps), senses, tiles, shifts=(1, 2, 0))
    thirds = [entry.third for entry in entries]
    if _are_words(thirds):
        yield from _faults_of_words(thirds, senses, tiles, shifts=(0, 1))
    elif all(thirds):
        yield from _faults_of_triples(thirds, senses, order)
    numbers = [re.findall(r"\d{1,9}", gap) for gap in gaps[1:-1]]
    if all(numbers) and len(numbers) > 1:
        labels = ["", *(found[0] for found in numbers), ""]
        if not only_counts([int(each) for each in labels[1:-1]]):
            fits = (_is_numbering(pairs, order) for pairs in _pairings(labels, senses, (1, 2, 0)))
            if not any(fits):
                yield unsure(tr("the numbers beside its tiles are neither directions nor a count"))


def has_late_triples(
    entries: list[Entry], tiles: list[Pos], is_backwards: bool, order: str | None
) -> bool:
    """Whether the numbers d fit only as the steps into their tiles. The textbook's lead out."""
    thirds = [entry.third for entry in entries]
    if not all(thirds) or _are_words(thirds):
        return False
    pairings = _pairings(thirds, _senses(tiles, is_backwards), (0, 1))
    fits = [_is_numbering(pairs, order) for pairs in pairings]
    # In a list from the exit, the route's step out of a tile leads to the tile printed before it.
    is_on_time = fits[1] or fits[2] if is_backwards else fits[0]
    return any(fits) and not is_on_time


def _senses(tiles: list[Pos], is_backwards: bool) -> list[list[Pos]]:
    """A list that runs from the exit may name the steps of the route, or those of the list."""
    ahead = steps_along(tiles)
    return [[(-down, -right) for down, right in ahead], ahead] if is_backwards else [ahead]


def _are_words(thirds: list[str]) -> bool:
    return any(_WAY.fullmatch(third) for third in thirds[1:-1] or thirds)


def _without_separators(gaps: list[str]) -> list[str]:
    """An arrow that stands between all the tiles only joins them."""
    gaps = [_NO_DIRECTIONS.sub("", gap) for gap in gaps]
    inner = [gap for gap in gaps[1:-1] if gap.strip()]
    for arrow in "→←↓↑➡⇒":
        if inner and all(arrow in gap for gap in inner):
            return [gap.replace(arrow, "", 1) for gap in gaps]
    return gaps


def _step_named(text: str) -> Pos | None:
    """Two directions together, such as SE, are a diagonal step."""
    ways = set()
    for word in map(str.lower, _WAY.findall(text)):
        if word in DIRECTION_OF_WORD:
            ways.add(DIRECTION_OF_WORD[word])
        else:
            ways.update((word[0] + word[-4:][0] if len(word) > 2 else word).translate(FROM_COMPASS))
    steps = [DELTAS[way] for way in ways]
    return (sum(step[0] for step in steps), sum(step[1] for step in steps)) if steps else None


def _pairings(
    labels: Sequence[Label], senses: list[list[Pos]], shifts: Sequence[int]
) -> Iterator[list[tuple[int, Label, Pos]]]:
    """Each way to match labels with steps, as (the step's index, its label, the step)."""
    for steps in senses:
        for shift in shifts:
            pairs = enumerate(zip(labels[shift:], steps, strict=False))
            yield [(at, label, step) for at, (label, step) in pairs if label]


def _faults_of_words(
    texts: list[str], senses: list[list[Pos]], tiles: list[Pos], shifts: Sequence[int]
) -> Iterator[Fault]:
    named = [_step_named(text) for text in texts]
    count, moves = sum(map(bool, named)), len(tiles) - 1
    if not any(named[1:-1]):
        return
    # A matching that leaves a step without its word, and a word over, would hide a false one.
    pairings = [each for each in _pairings(named, senses, shifts) if len(each) >= min(count, moves)]
    pairings = pairings or list(_pairings(named, senses, shifts[:1]))
    misses = min(([pair for pair in each if pair[1] != pair[2]] for each in pairings), key=len)
    for at, said, step in misses[:1]:
        text = tr(
            "step {n} goes {true}, but it says {said}",
            n=at + 1,
            true=_in_words(step),
            said=_in_words(said or step),
        )
        is_sure = 2 * count > moves and said != (0, 0)
        yield Fault(Mistake.DIRECTIONS, text, tiles[at], is_sure)


def _in_words(step: Pos) -> str:
    parts = [part for part in ((step[0], 0), (0, step[1])) if part in DIRECTION_OF]
    return "-".join(direction_name(DIRECTION_OF[part]) for part in parts) or "?"


def _faults_of_triples(
    thirds: list[str], senses: list[list[Pos]], order: str | None
) -> Iterator[Fault]:
    if any(_is_numbering(pairs, order) for pairs in _pairings(thirds, senses, (0, 1))):
        return
    if all(map(str.isdecimal, thirds)) and only_counts(list(map(int, thirds))):
        if order:
            yield unsure(tr("its triples count the steps, and give no directions"))
    elif order:
        text = tr("its triples do not number the directions in the order {order}", order=order)
        yield Fault(Mistake.DIRECTIONS, text)
    else:
        yield Fault(
            Mistake.DIRECTIONS, tr("no single numbering of the directions fits its triples")
        )


def _is_numbering(pairs: list[tuple[int, str, Pos]], order: str | None) -> bool:
    """Whether each label stands for one direction; if there is an `order`, from 0 or from 1."""
    meanings = {(label, step) for _, label, step in pairs}
    if order and all(step in DIRECTION_OF for _, step in meanings):
        places = [(label, order.index(DIRECTION_OF[step])) for label, step in meanings]
        return any(all(label == str(at + base) for label, at in places) for base in (0, 1))
    return is_one_to_one(meanings)


def steps_along(tiles: list[Pos]) -> list[Pos]:
    """Each as rows down and columns right. A student's may be diagonal, or a jump."""
    return [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(tiles)]


def is_one_to_one(meanings: set[tuple[Label, Pos]]) -> bool:
    """Whether each label goes with one step, and each step with one label."""
    return len(meanings) == len(dict(meanings)) == len({step for _, step in meanings})


def only_counts(numbers: list[int]) -> bool:
    return {b - a for a, b in pairwise(numbers)} in ({1}, {-1})
