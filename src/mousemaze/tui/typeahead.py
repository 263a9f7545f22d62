"""Keys that wait for the end of a dash, or for a large maze to open."""

from collections import deque

from mousemaze.game.steering import Repeats
from mousemaze.tui.events import by_place

# These act at once, so that even the longest dash can be paused or left.
_URGENT = ("p", "esc", "q", "tab")
_REPEATS_OF_A_HELD_KEY = 3


class TypeAhead:
    def __init__(self) -> None:
        self._keys: deque[str] = deque()
        self._repeats = Repeats()

    def keep(self, key: str, now: float) -> bool:
        """False if the key should not wait."""
        if by_place(key).lower() in _URGENT:
            return False
        self._repeats.note(key, now)
        self._keys.append(key)
        is_dash = key == " " or key.startswith("shift+")
        if is_dash and self._repeats.count >= _REPEATS_OF_A_HELD_KEY:
            # Its repeats would go on dashing long after it was let go.
            while self._keys and self._keys[-1] == key:
                self._keys.pop()
        return True

    def take(self) -> str | None:
        return self._keys.popleft() if self._keys else None

    def clear(self) -> None:
        self._keys.clear()
