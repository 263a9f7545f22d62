"""What the player can send. A key is its character, or a name such as "left" or "ctrl+s"."""

from dataclasses import dataclass
from unicodedata import normalize

ARROW_KEYS = {"right": "r", "down": "d", "left": "l", "up": "u"}
SHIFTED_ARROWS = {f"shift+{key}": direction for key, direction in ARROW_KEYS.items()}
STEERING_KEYS = ARROW_KEYS | {"d": "r", "s": "d", "a": "l", "w": "u"}


@dataclass(frozen=True)
class Click:
    """The pointer at a row and column of the window."""

    kind: str  # "press", "drag" or "release"
    y: int
    x: int


@dataclass(frozen=True)
class Paste:
    text: str


Event = str | Click | Paste

# What a Russian or Ukrainian layout, or the number pad, types in the places of our keys.
_IN_THE_PLACE_OF = dict(
    zip("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms", strict=True)
)
_IN_THE_PLACE_OF |= {"8": "up", "4": "left", "2": "down", "6": "right"}


def by_place(key: str) -> str:
    """The key as a command, which goes by where it lies and not by the character that it types."""
    key = normalize("NFKC", key)  # An input method types full-width forms.
    return _IN_THE_PLACE_OF.get(key.lower(), key)
