"""What a solved puzzle earns, and what its result says."""

from collections.abc import Iterator

from mousemaze.game.puzzles.records import BEST_WIN, GRADED, SOLVED, Solved, Win
from mousemaze.game.puzzles.stock import Made
from mousemaze.game.round import News, Result, Round, against_the_sender
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count


def puzzle_stars(moves: int, par: int) -> int:
    """Three for par, two within a quarter of it, and one for any win."""
    if moves <= par:
        return 3
    return 2 if 4 * moves <= 5 * par else 1


def record_win(
    won: Round, moves: str, puzzle_id: str, par: int | None, made: Made | None
) -> Result:
    earned = 0 if won.helped else puzzle_stars(won.moves, par) if par else 1
    news = [
        SOLVED.of(Solved(earned, won.moves), puzzle_id),
        BEST_WIN.of(Win(earned, moves), puzzle_id),
    ]
    if made and made.difficulty:
        news.append(GRADED.of(made.difficulty, puzzle_id))
    best = won.player.records.get(SOLVED, puzzle_id)
    won.player.records.add(*news)
    figures = tr("{moves}; par is {par}.", moves=move_count(won.moves), par=par or "?")
    lines = [(figures, "plain"), *against_the_sender(won), *_against_the_best(won, best)]
    if par and won.moves > par:
        lines.append((tr("Press u to step back and look for a shorter way."), "plain"))
    return Result((tr("Solved!"), "good"), lines, earned)


def _against_the_best(won: Round, best: Solved | None) -> Iterator[News]:
    if won.helped:
        yield tr("Helped, so it sets no record."), "plain"
    elif best and best.stars and best.moves > won.moves:
        yield tr("A new personal best!"), "warning"
    elif best and best.stars and best.moves < won.moves:
        yield tr("Your best is {moves}.", moves=move_count(best.moves)), "plain"
