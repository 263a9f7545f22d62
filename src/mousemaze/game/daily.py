"""The daily maze and the daily puzzle, as a way to play. A win of either keeps the streak."""

from collections.abc import Sequence
from datetime import date

from mousemaze.files.document import Document
from mousemaze.game.levels import daily_recipe
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.puzzles.attempt import Attempt
from mousemaze.game.puzzles.collection import is_same_puzzle
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.view import AttemptView
from mousemaze.game.puzzles.way import Puzzles
from mousemaze.game.race.records import STREAK, TRIES, days_in_a_row, streak_for
from mousemaze.game.race.rules import Course, on_course
from mousemaze.game.round import Setting
from mousemaze.game.way import Choice, Variant, Way
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import difficulty_name, move_count

_GRADES_OF_THE_WEEK = "easy", "easy", "normal", "normal", "normal", "hard", "hard"


def grade_of_day(day: date) -> str:
    return _GRADES_OF_THE_WEEK[day.weekday()]


def _puzzle_of(day: date, poll: Poll = no_poll) -> Document:
    return make_puzzle(int(day.isoformat().replace("-", "")), grade_of_day(day), poll)


def _as_daily(document: Document, day: date) -> MazeToPlay:
    return MazeToPlay(document, "puzzle", way=f"daily {day}", setup=day)


class DailyAttempt(Attempt):
    def __init__(self, setting: Setting, day: date) -> None:
        super().__init__(setting)
        self.day, self._is_bygone = day, day != self.player.today

    def _record(self) -> None:
        super()._record()
        parts = [move_count(self.moves), tr("par {n}", n=self.par())]
        if self.helped:
            parts.append(tr("helped"))
        if not self._is_bygone:
            self.player.records.add(*streak_for(self.day, self.player.today))
            parts.append(tr("streak {n}", n=days_in_a_row(self.player)))
        line = f"mousemaze {tr('puzzle')} {self.day} {{stars}} {', '.join(parts)}"
        self.result = self.result and self.result._replace(share=line)


class DailyView(AttemptView):
    round: DailyAttempt

    def names(self) -> list[str]:
        day = self.round.day
        return [tr("Daily {date}", date=day), difficulty_name(grade_of_day(day))]

    def command(self) -> str:
        return f"mousemaze --daily --puzzle --date {self.round.day}"


class Daily(Way):
    name, title, key, option = "daily", later("Daily"), "d", "daily"
    key_help = later("play today's maze or puzzle, the same for everyone")
    option_help = later("play today's maze, the same for everyone; with --puzzle, today's puzzle")
    goes_with, takes_a_date = ("puzzle",), True
    has_pieces, saved_keys = True, Puzzles.saved_keys
    record_kinds = STREAK, TRIES

    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay:
        day = choice.day or player.today
        if choice.with_way:
            return _as_daily(_puzzle_of(day, poll), day)
        recipe = daily_recipe(day.isoformat())
        # On one difficulty, so that friends' results compare.
        return on_course(Document(recipe.build()), Course(recipe), choice.difficulty or "normal")

    def begin(self, setting: Setting) -> DailyView:
        day = setting.working_copy.to_play.setup
        assert isinstance(day, date)
        return DailyView(DailyAttempt(setting, day))

    def resume(self, words: list[str], document: Document, saved: Progress) -> MazeToPlay:
        (day,) = map(date.fromisoformat, words)
        if document.saved.are_from_a_file and not is_same_puzzle(document, _puzzle_of(day)):
            return MazeToPlay(document)
        return _as_daily(document, day)

    def caption(self, words: list[str]) -> str:
        (day,) = words
        return tr("Daily {date}", date=date.fromisoformat(day))

    def refused_options(self, choice: Choice) -> Sequence[str]:
        return ["seed", "time", "difficulty"] if choice.with_way else ["seed"]

    def variants(self, player: Player) -> Sequence[Variant]:
        grade = tr(
            "Today it is {difficulty}", difficulty=difficulty_name(grade_of_day(player.today))
        )
        return [
            Variant("m", tr("The maze"), tr("Against the clock"), Choice()),
            Variant("p", tr("The puzzle"), grade, Choice(with_way="puzzle")),
        ]

    def summary(self, player: Player, star: str) -> str:
        streak, days = player.records.get(STREAK), days_in_a_row(player)
        if not (streak and days):
            return tr("Today's maze and puzzle")
        is_done = streak.last_day == player.today
        return tr("Streak {n}, won today", n=days) if is_done else tr("Streak {n}", n=days)

    def scores(self, player: Player) -> list[str]:
        days = days_in_a_row(player)
        return [tr("Daily streak: {n}", n=days)] if days else []
