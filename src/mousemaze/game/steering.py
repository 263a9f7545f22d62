"""Telling a held key from taps. It is hard to release on time, so the rules make allowances."""

# A terminal does not report a key's release, so a held key is known by how fast it repeats.
# Keys that come closer together than the first gap were sent in one piece, and are not held.
_LEAST_GAP, _QUICK_GAP = 0.004, 0.1
# A finger can tap as fast as a slow keyboard repeats, but not as evenly.
_SLOW_GAP, _EVEN = 0.19, 0.012
_TURN_SECONDS = 0.35  # how soon after a held key a turn is forgiven


class Repeats:
    """Notices a key that is held down."""

    def __init__(self) -> None:
        self._key, self._at, self._gap = "", float("-inf"), 0.0
        self.count = 0  # how often the last key has repeated

    def held_until_just_now(self, now: float) -> str | None:
        return self._key if self.count and now - self._at <= _TURN_SECONDS else None

    def note(self, key: str, now: float) -> None:
        gap = now - self._at
        is_even = gap <= _SLOW_GAP and abs(gap - self._gap) <= _EVEN
        self._gap = gap if key == self._key else 0
        if key != self._key or not (gap <= _QUICK_GAP or is_even):
            self.count = 0
        elif gap >= _LEAST_GAP:
            self.count += 1
        self._key, self._at = key, now
