"""Everything that is remembered about a player."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from mousemaze.game.runs import Run


@dataclass(frozen=True)
class Streak:
    """Days in a row on which the daily maze was won."""

    last_day: date
    days: int

    def joined(self, other: "Streak") -> "Streak":
        early, late = sorted((self, other), key=lambda streak: streak.last_day)
        gap = (late.last_day - early.last_day).days
        if gap > late.days:
            return late
        return Streak(late.last_day, max(late.days, early.days + gap))

    def days_on(self, today: date) -> int:
        """A streak lives until a whole day has been missed."""
        return self.days if today - self.last_day <= timedelta(1) else 0


@dataclass(frozen=True)
class BestChase:
    score: int
    stage: int
    seed: int


@dataclass(frozen=True)
class Book:
    level: int = 1
    difficulty: str = "normal"
    runs: dict[tuple[str, str], Run] = field(default_factory=dict)
    stars: dict[int, int] = field(default_factory=dict)  # by level
    streak: Streak | None = None
    chase: BestChase | None = None

    def merged(self, other: "Book") -> "Book":
        """The best of both, with this one's difficulty."""
        runs, stars = dict(self.runs), dict(self.stars)
        for key, run in other.runs.items():
            if key not in runs or run.beats(runs[key]):
                runs[key] = run
        for level, count in other.stars.items():
            stars[level] = max(count, stars.get(level, 0))
        streak = self.streak or other.streak
        if self.streak and other.streak:
            streak = self.streak.joined(other.streak)
        chases = filter(None, (self.chase, other.chase))
        chase = max(chases, key=lambda best: best.score, default=None)
        return Book(max(self.level, other.level), self.difficulty, runs, stars, streak, chase)

    def newest_runs(self) -> list[Run]:
        return sorted(self.runs.values(), key=lambda run: run.when, reverse=True)

    def days_in_a_row(self) -> int:
        return self.streak.days_on(date.today()) if self.streak else 0
