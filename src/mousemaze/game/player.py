"""What the ways to play know of whoever is playing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from mousemaze.game.records.store import Records


@dataclass
class Player:
    records: Records
    now: Callable[[], datetime] = datetime.now  # their local date and time
    moved_keys: Mapping[str, str] = field(default_factory=dict)  # to make room for their steering
    progress: str = ""  # of slow work that they are waiting for
    last_line: Callable[[bool], str] | None = None  # to post, of this sitting; with emoji or not

    @property
    def today(self) -> date:
        return self.now().date()

    def key(self, letter: str) -> str:
        """What they press for that command while steering, for a sentence to name."""
        return self.moved_keys.get(letter, letter)
