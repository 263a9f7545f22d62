"""What a player has chosen, and where they left off. The latest of each holds."""

from mousemaze.game.records.kinds import DIFFICULTY_NAME, Kind, the_newer

BOOKMARK = Kind[str]("place", r"([ -~]*)", lambda words: (None, words), the_newer)
STEERING = Kind[str]("keys", r"(\S{4})", lambda letters: (None, letters), the_newer)
DIFFICULTY = Kind[str]("difficulty", DIFFICULTY_NAME, lambda name: (None, name), the_newer)
