"""What is seen on the way from one state of a puzzle to the next."""

from itertools import accumulate

from mousemaze.game.puzzles.rules import Puzzle, State, line, puppy_step
from mousemaze.maze import Pos

Frames = list[tuple[float, State]]  # each with when it ends

_SLIDE_SECONDS, _STEP_SECONDS = 0.035, 0.09  # for a tile of a slide; for each of the puppy's steps


def things_in(state: State, facing: str) -> dict[Pos, str]:
    puppy = {state.puppy: "puppy"} if state.puppy else {}
    return dict.fromkeys(state.boxes, "box") | {state.mouse: f"mouse {facing}"} | puppy


def frames_between(puzzle: Puzzle, before: State, state: State, now: float) -> Frames:
    """A later key simply replaces them."""
    frames = [before._replace(mouse=tile) for tile in line(before.mouse, state.mouse)[1:-1]]
    for box in state.boxes - before.boxes:
        others = state.boxes - {box}
        frames = [
            State(state.mouse, others | {tile}, before.puppy)
            for tile in line(state.mouse, box)[1:-1]
        ]
    seconds = [_SLIDE_SECONDS] * len(frames)
    if before.puppy and before.puppy != state.puppy:
        halfway = puppy_step(puzzle, state.boxes, before.puppy, state.mouse)
        frames += [state._replace(puppy=before.puppy), state._replace(puppy=halfway)]
        seconds += [_STEP_SECONDS] * 2
    return [(now + until, frame) for until, frame in zip(accumulate(seconds), frames, strict=True)]
