"""A recorded search, told in words."""

from mousemaze.maze import DIRECTION_OF
from mousemaze.solve.recording import Recording
from mousemaze.solve.steps import Pop, Push, Take
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, position


def narrate(recording: Recording, step: int) -> str:
    """What that step did."""
    tile = position(recording.tile_in_hand(step))
    if step == 0:
        return tr("Start at {tile}.", tile=tile)
    if recording.is_complete and step == recording.last_step:
        return tr("Found the exit!") if recording.route else tr("Nothing left to try: no route.")
    match recording.step_at(step):
        case Push():
            way = direction_name(facing(recording, step))
            return tr("Go {way}: push {tile}.", way=way, tile=tile)
        case Pop():
            return tr("Dead end: pop, back to {tile}.", tile=tile)
        case Take(_, new):
            return tr("Take {tile}; queue {n} new.", tile=tile, n=len(new))


def facing(recording: Recording, step: int) -> str:
    """The direction in which that step went, or right if it was a jump."""
    before, after = recording.tile_in_hand(max(0, step - 1)), recording.tile_in_hand(step)
    return DIRECTION_OF.get((after[0] - before[0], after[1] - before[1]), "r")
