"""The daily puzzle, as a way to play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from mousemaze.files.code import read_code
from mousemaze.files.document import Document, is_same_puzzle
from mousemaze.game.daily.attempt import DailyAttempt, DailyView
from mousemaze.game.daily.book import book, day_of, label_of, puzzle_of_day
from mousemaze.game.daily.diary import (
    DIARY,
    RESTARTED,
    RUN_OF_DAYS,
    Streaks,
    stories,
    story_of,
    write_down,
)
from mousemaze.game.daily.line import line_of
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.puzzles.rules import puzzle_of, states_along
from mousemaze.game.puzzles.way import Puzzles
from mousemaze.game.round import Round, Setting
from mousemaze.game.way import Calendar, Choice, Unfinished, Way
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr


def _on(day: date, to_play: MazeToPlay) -> MazeToPlay:
    return replace(to_play, name=f"daily-{day}", way=f"daily {day}", setup=day)


class Daily(Way):
    """A day's puzzle is described by its date: `daily 2027-03-01`."""

    name, title, key, option = "daily", later("Daily"), "d", "daily"
    key_help = option_help = later("play today's puzzle, the same for everyone")
    takes_a_date = has_pieces = True
    saved_keys = Puzzles.saved_keys
    record_kinds = DIARY, RUN_OF_DAYS

    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay:
        day = choice.day or player.today
        return _on(day, MazeToPlay(puzzle_of_day(day, poll)))

    def begin(self, setting: Setting) -> DailyView:
        day = setting.working_copy.to_play.setup
        assert isinstance(day, date)
        return DailyView(DailyAttempt(setting, day))

    def resume(self, words: list[str], document: Document, saved: Progress) -> MazeToPlay:
        """A bookmark outside the book is believed, since making its puzzle would take a while."""
        (day,) = map(date.fromisoformat, words)
        is_believed = not document.saved.are_from_a_file and day not in book()
        if is_believed or is_same_puzzle(document, puzzle_of_day(day)):
            return _on(day, MazeToPlay(document))
        return MazeToPlay(document)

    def recognised(self, to_play: MazeToPlay, today: date | None) -> MazeToPlay:
        day = day_of(to_play.document, today) if to_play.document.pieces else None
        return _on(day, to_play) if day else to_play

    def caption(self, words: list[str]) -> str:
        (day,) = map(date.fromisoformat, words)
        return tr("Daily {date}", date=label_of(day))

    def note_discarded(self, words: list[str], unfinished: Unfinished, player: Player) -> None:
        """It ends a try, as opening the puzzle and restarting it would."""
        with suppress(ValueError, MazeError):  # The records can be changed by hand.
            (day,) = map(date.fromisoformat, words)
            document = read_code(unfinished.bookmark().code)
            *_, last = states_along(puzzle_of(document.maze, document.pieces), unfinished.played)
            if unfinished.moves and not (last.is_caught or story_of(player.records, day)):
                write_down(player, day, RESTARTED, unfinished.moves)

    def refused_options(self, choice: Choice) -> Sequence[str]:
        return ["seed", "time", "difficulty"]

    def calendar(self, player: Player, in_hand: Round) -> Calendar:
        streaks, told, begun = Streaks(player), stories(player), player.records.all(DIARY)

        def mark(day: date) -> str:
            story = told.get(day)
            if day.toordinal() in streaks.days:
                return "helped" if story and story.is_helped else "star"
            if story:
                return "no streak"
            return "under way" if day in begun else "not played"

        return Calendar(
            in_hand.day if isinstance(in_hand, DailyAttempt) else None,
            mark,
            label_of,
            partial(line_of, player),
            tr("Streak {n}, best {best}", n=streaks.current, best=streaks.best),
            [
                tr("Solved {n}", n=len(streaks.days | {day.toordinal() for day in told})),
                tr("At par {n}", n=sum(story.moves <= story.par for story in told.values())),
                tr("No hint {n}", n=sum(not story.is_helped for story in told.values())),
            ],
        )

    def line_of_today(self, player: Player, in_emoji: bool) -> str:
        return line_of(player, player.today, in_emoji)

    def reminder(self, player: Player, in_hand: Round) -> list[str]:
        has_played = bool(player.records.all(DIARY)) or bool(player.records.all(RUN_OF_DAYS))
        is_in_hand = isinstance(in_hand, DailyAttempt) and in_hand.day == player.today
        if not has_played or is_in_hand or story_of(player.records, player.today):
            return []
        days = Streaks(player).current
        streak = [tr("Your streak is {n}.", n=days)] if days else []
        return [tr("Enter opens today's daily puzzle."), *streak]

    def summary(self, player: Player, star: str) -> str:
        days = Streaks(player).current
        if story_of(player.records, player.today):
            return tr("Streak {n}, won today", n=days)
        return tr("Today's puzzle. Streak {n}", n=days) if days else tr("Today's puzzle")

    def scores(self, player: Player) -> list[str]:
        days = Streaks(player).current
        return [tr("Daily streak: {n}", n=days)] if days else []
