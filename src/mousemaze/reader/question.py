"""Where nobody can be asked with a key: stop at a real doubt, and say what would settle it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mousemaze.files.doubts import Overrides, Question
from mousemaze.maze import MazeError
from mousemaze.reader.offers import Offer, Offers
from mousemaze.text.language import tr
from mousemaze.text.phrases import sentences
from mousemaze.text.width import pad, printable, width

_WIDEST_ALIGNED = 36  # columns of options
_MOST_EXITS = 4  # that an offer spells out as options

Spell = Callable[[Overrides, bool], str]  # as the user would give them, with a guess or without


def question(offers: Offers, spell: Spell) -> Question:
    given, guess = offers.given, spell(Overrides(), True)
    briefs = {
        printable(options): offer.document.in_brief(offer.route, given.base)
        for offer in offers.for_a_command()
        if (options := _options_for(offer, offers, spell))
    }
    column = max((width(each) for each in briefs if width(each) <= _WIDEST_ALIGNED), default=0)
    if list(briefs) == [guess]:
        advice = tr("Correct the file, or take it as it was read with {guess}.", guess=guess)
    else:
        advice = tr("Add the options of the one you mean. {guess} takes the first.", guess=guess)
    lines = [
        sentences(tr("it is not clear how to read this."), offers.cause),
        *(f"  {pad(options, column)}   {brief}" for options, brief in briefs.items()),
        advice,
    ]
    return Question("\n".join(map(printable, lines)))


def _options_for(offer: Offer, offers: Offers, spell: Spell) -> str | None:
    """Each way is tried, since naming the walls can change how the rest of a file is read."""
    given, stated = offers.given, _stating(offer)
    for choice, guesses in ((stated, False), (offer.choice, True), (stated, True), (given, True)):
        with suppress(MazeError):
            outcome = Offers(offers.data, choice)
            if (guesses or outcome.is_sure) and outcome.likeliest().maze == offer.document.maze:
                return spell(_beyond(choice, given), guesses)
    return None


def _stating(offer: Offer) -> Overrides:
    """Its choice, with whatever else was in doubt."""
    choice, maze = offer.choice, offer.document.maze
    for doubt in offer.document.real_doubts:
        walls, pick = doubt.confirmed_by.walls, doubt.confirmed_by.pick
        choice = replace(choice, walls=choice.walls or walls, pick=choice.pick or pick)
        if doubt.is_about_ends:
            exits = maze.exits if len(maze.exits) <= _MOST_EXITS else choice.exits
            choice = replace(choice, start=maze.start, exits=exits)
    return choice


def _beyond(choice: Overrides, given: Overrides) -> Overrides:
    return Overrides(
        None if given.start else choice.start,
        () if given.exits else choice.exits,
        "" if given.walls else choice.walls,
        None if given.pick else choice.pick,
        given.base,
    )
