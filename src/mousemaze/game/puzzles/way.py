"""The puzzles, as a way to play."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mousemaze.files.document import Document, is_same_puzzle, puzzle_id
from mousemaze.files.keys import YES, Key, matching
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.puzzles.attempt import Attempt
from mousemaze.game.puzzles.collection import (
    GROUPS,
    LAST_PUZZLE,
    PUZZLES_IN_A_GROUP,
    description_of,
    next_puzzle,
    numbers,
    open_puzzles,
    par_of,
    shipped,
    shipped_puzzle,
    solved,
)
from mousemaze.game.puzzles.grades import GRADES
from mousemaze.game.puzzles.keeper import newest, unfinished_puzzles
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.records import BEST_WIN, GRADED, KEPT, SOLVED
from mousemaze.game.puzzles.stock import READY, Made, as_made, new_puzzle, seeded_puzzle
from mousemaze.game.puzzles.view import AttemptView
from mousemaze.game.round import Round, Setting
from mousemaze.game.way import Choice, Numbered, Unfinished, Variant, Way
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import difficulty_name, move_count


class Puzzles(Way):
    """A puzzle is described as `puzzle`, `puzzle number 12` or `puzzle seed 7 hard`.

    After a win the bookmark says what is next: `puzzle after 12` or `puzzle new hard`.
    """

    name, title, key, key_help = "puzzle", later("Puzzles"), "z", later("pick a puzzle")
    option, highest_number = "puzzle", LAST_PUZZLE
    option_help = later(
        "play your next puzzle, or this one; with --seed or --difficulty, a new one"
    )
    has_pieces = is_offered_to_newcomers = True
    saved_keys = {"helped": YES, "played": Key(matching("[rdlu.]*"), is_long=True)}
    record_kinds = SOLVED, BEST_WIN, KEPT, GRADED, READY

    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay:
        if choice.number:
            return shipped_puzzle(choice.number)
        if choice.seed is not None:
            return seeded_puzzle(Made(choice.seed, choice.difficulty), poll)
        if choice.difficulty:
            return new_puzzle(player, choice.difficulty, poll)
        return next_puzzle(player, 0, poll)

    def begin(self, setting: Setting) -> AttemptView:
        return AttemptView(Attempt(setting))

    def resume(self, words: list[str], document: Document, saved: Progress) -> MazeToPlay:
        if words[:1] == ["seed"]:
            made, is_trusted = _made(words[1:]), not document.saved.are_from_a_file
            if is_trusted or is_same_puzzle(document, make_puzzle(made.seed, made.difficulty)):
                return as_made(document, made)
        number = numbers().get(puzzle_id(document.maze, document.pieces))
        return MazeToPlay(document, way=description_of(number) if number else "")

    def carry_on(self, words: list[str], player: Player, poll: Poll) -> MazeToPlay:
        match words:
            case ["number", number]:
                return shipped_puzzle(_number(number))
            case ["seed", *rest]:
                return seeded_puzzle(_made(rest), poll)
            case ["after", number]:
                return next_puzzle(player, int(number), poll)
            case ["new", difficulty] if difficulty in GRADES:
                return new_puzzle(player, difficulty, poll)
        raise ValueError

    def caption(self, words: list[str]) -> str:
        match words:
            case ["number", number]:
                return _title(_number(number))
            case ["seed", *rest]:
                made = _made(rest)
                name = difficulty_name(made.difficulty) if made.difficulty else tr("Endless")
                return tr("{name}, seed {seed}", name=name, seed=made.seed)
        return ""

    def unfinished(self, player: Player) -> Iterable[Unfinished]:
        return unfinished_puzzles(player.records)

    def refused_options(self, choice: Choice) -> Sequence[str]:
        return ["time", "difficulty", "seed"] if choice.number else ["time"]

    def numbered(self, player: Player, in_hand: Round) -> Numbered:
        wins, waiting = solved(player.records), open_puzzles(player.records)
        begun = {
            number: len(kept.played)
            for name, number in numbers().items()
            if (kept := newest(player.records, name)[1]).has_moves
        }

        def caption(number: int) -> str:
            parts = [_title(number), tr("par {n}", n=par_of(number))]
            if (win := wins.get(number)) and win.stars:
                parts.append(tr("Your best is {moves}.", moves=move_count(win.moves)))
            if number in begun:
                parts.append(tr("Under way: {moves}.", moves=move_count(begun[number])))
            return "   ".join(parts)

        return Numbered(
            last=LAST_PUZZLE,
            per_row=PUZZLES_IN_A_GROUP // 2,
            per_group=PUZZLES_IN_A_GROUP,
            stars={number: win.stars for number, win in wins.items()},
            open={*wins, *waiting, *begun},
            suggested=_place_in_the_picker(in_hand)
            or min(begun or waiting, default=LAST_PUZZLE + 1),
            under_way=begun,
            caption=caption,
            board=lambda number: shipped()[number - 1],
            refusal=tr(
                "Each win opens more of its group. The last group needs a win in all three."
            ),
            groups=list(zip(GROUPS, ("ice", "box", "puppy", "puppy on ice"), strict=True)),
        )

    def variants(self, player: Player) -> Sequence[Variant]:
        counts = Counter(player.records.all(GRADED).values())
        return [
            Variant(
                difficulty_name(grade),
                tr("{n} solved", n=counts[grade]),
                Choice(difficulty=grade),
            )
            for grade in GRADES
        ]

    def summary(self, player: Player, star: str) -> str:
        if not (wins := solved(player.records).values()):
            return tr("Ice, boxes and a puppy")
        return f"{len(wins)}/{LAST_PUZZLE}   {star} {sum(win.stars for win in wins)}"

    def scores(self, player: Player) -> list[str]:
        wins = solved(player.records).values()
        stars = sum(win.stars for win in wins)
        return [tr("Puzzles: {n}, with {stars} stars", n=len(wins), stars=stars)] if wins else []


def _title(number: int) -> str:
    return f"{number}. {tr(shipped()[number - 1].title)}"


def _number(word: str) -> int:
    if not 1 <= int(word) <= LAST_PUZZLE:
        raise ValueError
    return int(word)


def _made(words: list[str]) -> Made:
    match words:
        case [seed]:
            return Made(int(seed))
        case [seed, difficulty] if difficulty in GRADES:
            return Made(int(seed), difficulty)
    raise ValueError


def _place_in_the_picker(in_hand: Round) -> int | None:
    """That of a puzzle which is still being played, or of its difficulty."""
    if not isinstance(in_hand, Attempt):
        return None
    if (made := in_hand.made) and made.difficulty:
        return LAST_PUZZLE + 1 + list(GRADES).index(made.difficulty)
    return None if in_hand.outcome else in_hand.number
