"""What the player can send. A key is its character, or a name such as "left" or "ctrl+s"."""

from dataclasses import dataclass

ARROW_KEYS = {"right": "r", "down": "d", "left": "l", "up": "u"}
SHIFTED_ARROWS = {f"shift+{key}": direction for key, direction in ARROW_KEYS.items()}
STEERING_KEYS = ARROW_KEYS | {"d": "r", "s": "d", "a": "l", "w": "u"}


@dataclass(frozen=True)
class Click:
    """The pointer at a row and column of the window."""

    kind: str  # "press", "drag" or "release"
    y: int
    x: int
