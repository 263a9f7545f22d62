"""Mazes drawn as pictures in many ways read back as the same mazes."""

import math
import struct
import zlib
from contextlib import suppress
from io import BytesIO
from itertools import accumulate
from random import Random

import pytest
from helpers import tries
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from PIL.PngImagePlugin import PngInfo

from mousemaze import MazeError, generate, shortest_route
from mousemaze.files.doubts import NO_OVERRIDES
from mousemaze.files.pictures import needing_pillow
from mousemaze.reader.pictures import read as pictures
from mousemaze.reader.read import read_document
from mousemaze.reader.symbols import RawFile

# On Python 3.15, Hypothesis warns about its own first use.
pytestmark = pytest.mark.filterwarnings("error", "ignore::hypothesis.errors.HypothesisWarning")
few = settings(max_examples=tries(25))

seeds = st.integers(0, 10_000)
odd_sides = st.integers(4, 15).map(lambda cells: 2 * cells + 1)
carved = st.sampled_from(["backtracker", "prim"])
cell_mazes = st.builds(generate, odd_sides, odd_sides, seed=seeds, algorithm=carved)
any_mazes = st.builds(
    generate,
    st.integers(9, 30),
    st.integers(9, 30),
    seed=seeds,
    algorithm=carved | st.just("scatter"),
)
# The widths of a wall and of a cell, in pixels.
styles = st.sampled_from([(8, 8), (11, 11), (2, 14), (3, 10), (4, 20)])
margins = st.integers(0, 30)


def rows_of(maze, marked=False):
    rows = [[".#"[tile] for tile in row] for row in maze.grid]
    if marked:
        for symbol, (row, col) in [("S", maze.start), *(("E", end) for end in maze.exits)]:
            rows[row][col] = symbol
    return ["".join(row) for row in rows]


def draw(maze, wall, cell, margin=0, ink="black", paper="white", marked=False, route=None):
    xs, ys = (
        list(accumulate([cell if n % 2 else wall for n in range(side)], initial=margin))
        for side in (maze.cols, maze.rows)
    )
    picture = Image.new("RGBA", (xs[-1] + margin, ys[-1] + margin), paper)
    colours = {"#": ink, "S": "#10b020", "E": "#e01010"}
    for row, symbols in enumerate(rows_of(maze, marked)):
        for col, symbol in enumerate(symbols):
            if symbol in colours:
                picture.paste(colours[symbol], (xs[col], ys[row], xs[col + 1], ys[row + 1]))
    if route:
        path = shortest_route(maze).path
        middles = [((xs[c] + xs[c + 1]) // 2, (ys[r] + ys[r + 1]) // 2) for r, c in path]
        ImageDraw.Draw(picture).line(middles, route, max(1, cell // 3))
    return picture


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    (picture.convert("RGB") if kind != "PNG" else picture).save(file, kind, **options)
    return file.getvalue()


def read_picture(data):
    file = RawFile(data, NO_OVERRIDES)
    return pictures.read_picture(file).rows, file.doubts


def read(picture, kind="PNG", **options):
    return read_picture(saved(picture, kind, **options))[0]


def rescaled(picture, factor, how):
    return picture.resize([round(side * factor) for side in picture.size], how)


def tile_size(text):
    chunks = PngInfo()
    chunks.add_text("Tile size", str(text))
    return chunks


@few
@given(any_mazes, st.integers(1, 9), margins, st.sampled_from(["PNG", "GIF", "BMP", "PPM"]))
def test_tiles_at_any_scale(maze, scale, margin, kind):
    assert read(draw(maze, scale, scale, margin), kind) == rows_of(maze)


@few
@given(cell_mazes, st.integers(1, 5), st.integers(6, 20), margins)
def test_thin_lines(maze, wall, cell, margin):
    assert read(draw(maze, wall, cell, margin)) == rows_of(maze)


@few
@given(cell_mazes, styles, margins, st.floats(0.7, 1.8), st.sampled_from(Image.Resampling))
def test_rescaled_and_compressed(maze, style, margin, factor, how):
    picture = rescaled(draw(maze, *style, margin), factor, how)
    assert read(picture, "JPEG", quality=60) == rows_of(maze)


@few
@given(cell_mazes, st.integers(4, 9), st.floats(0.4, 0.7), st.booleans())
def test_strokes_with_flat_or_round_ends(maze, width, factor, are_round):
    picture = Image.new("L", (20 * maze.cols + 20, 20 * maze.rows + 20), 255)
    pen = ImageDraw.Draw(picture)
    for row in range(maze.rows):
        for col in range(1 - row % 2, maze.cols, 2):
            if maze.grid[row][col]:
                x, y = 20 * col + 20, 20 * row + 20
                ends = [(x, y - 20), (x, y + 20)] if row % 2 else [(x - 20, y), (x + 20, y)]
                pen.line(ends, 0, width)
                for end in ends if are_round else []:
                    pen.circle(end, (width - 1) / 2, 0)
    rows = read(rescaled(picture, factor, Image.Resampling.BOX))
    # A corner that no wall meets is not drawn, so compare only the places between corners.
    assert [row[1 - n % 2 :: 2] for n, row in enumerate(rows)] == [
        row[1 - n % 2 :: 2] for n, row in enumerate(rows_of(maze))
    ]


@few
@given(any_mazes, margins, st.floats(0.5, 1.5))
def test_soft_tiles(maze, margin, factor):
    picture = draw(maze, 8, 8, margin).filter(ImageFilter.GaussianBlur(1))
    assert read(rescaled(picture, factor, Image.Resampling.BICUBIC)) == rows_of(maze)


@few
@given(
    cell_mazes,
    styles,
    margins,
    st.sampled_from(
        [
            ("navy", "ivory"),
            ("darkgreen", "white"),
            ("darkred", "#ddd"),
            ("white", "black"),
            ("cyan", "#102"),
            ("black", "#0000"),
            ("white", "#0000"),
        ]
    ),
)
def test_colours_and_transparency(maze, style, margin, colours):
    assert read(draw(maze, *style, margin, *colours)) == rows_of(maze)


@few
@given(any_mazes, st.integers(8, 16), st.sampled_from(["#ccc", "#999", "#666"]))
def test_grid_lines_over_tiles(maze, scale, colour):
    picture = draw(maze, scale, scale)
    for place in range(0, max(picture.size), scale):
        picture.paste(colour, (place, 0, place + 1, picture.height))
        picture.paste(colour, (0, place, picture.width, place + 1))
    assert read(picture) == rows_of(maze)


@few
@given(cell_mazes, styles, margins, st.sampled_from(["PNG", "JPEG"]))
def test_green_and_red_mark_the_ends(maze, style, margin, kind):
    maze = maze.with_ends((3, 3), [(1, maze.cols - 2), (maze.rows - 2, 1)])
    assert read(draw(maze, *style, margin, marked=True), kind) == rows_of(maze, marked=True)


@few
@given(cell_mazes, styles, margins, st.sampled_from(["red", "blue", "green", "orange", "magenta"]))
def test_a_drawn_route_is_floor(maze, style, margin, colour):
    assert read(draw(maze, *style, margin, route=colour)) == rows_of(maze)


@few
@given(cell_mazes, styles, st.booleans())
def test_a_caption_is_ignored(maze, style, is_inverted):
    picture = draw(maze, *style, margin=30).convert("L")
    ImageDraw.Draw(picture).text((20, picture.height - 20), "A maze, 2024", 0)
    assert read(ImageOps.invert(picture) if is_inverted else picture) == rows_of(maze)


@few
@given(st.integers(1, 6), st.integers(2, 6), st.integers(1, 8), seeds)
def test_our_own_pictures_are_exact_however_sparse(height, width, scale, seed):
    chance = Random(seed)
    symbols = ["S", "E", *chance.choices("...#E", k=height * width - 2)]
    chance.shuffle(symbols)
    colours = {"#": (30, 30, 40), ".": (255, 255, 255), "S": (0, 160, 0), "E": (220, 0, 0)}
    picture = Image.new("RGB", (width, height))
    picture.putdata([colours[symbol] for symbol in symbols])
    picture = rescaled(picture, scale, Image.Resampling.NEAREST)
    rows = read(picture, pnginfo=tile_size(scale))
    assert ("".join(rows), len(rows)) == ("".join(symbols), height)


@pytest.mark.parametrize("text", [7, 0, -4, "four"])
def test_a_tile_size_that_cannot_be_right_is_ignored(text):
    maze = generate(11, 11, seed=1)
    assert read(draw(maze, 4, 4), pnginfo=tile_size(text)) == rows_of(maze)


def test_a_margin_in_the_colour_of_the_walls_is_cut_off():
    maze = generate(15, 17, seed=1)
    rows, doubts = read_picture(saved(ImageOps.expand(draw(maze, 10, 10), 30, "black")))
    assert rows == rows_of(maze)
    assert any("unsure where the maze ends" in doubt.text for doubt in doubts)


def test_both_kinds_of_pbm():
    maze = generate(9, 11, seed=1)
    plain = b"P1 11 9\n" + b" ".join(b"%d" % tile for row in maze.grid for tile in row)
    packed = BytesIO()
    draw(maze, 1, 1).convert("1").save(packed, "PPM")
    assert read_picture(plain)[0] == read_picture(packed.getvalue())[0] == rows_of(maze)


def test_notes_say_what_was_inferred():
    picture = draw(generate(11, 15, seed=1), 2, 10, 9, "white", "black")
    (doubt,) = read_picture(saved(picture))[1]
    assert not doubt.is_real
    assert doubt.note == (
        "Picture: read the picture as 11x15 tiles; "
        "took the light colour for walls and the dark for floor."
    )


def round_maze(chance):
    picture = Image.new("L", (300, 300), 255)
    for inset in range(10, 140, 15):
        start = chance.randrange(360)
        box = (inset, inset, 300 - inset, 300 - inset)
        ImageDraw.Draw(picture).arc(box, start, start + 335, 0, 3)
    return picture


def hexagonal_maze(chance):
    picture = Image.new("L", (300, 300), 255)
    for row in range(12):
        for col in range(10):
            x, y = 25 + 24 * col + 12 * (row % 2), 25 + 21 * row
            turns = [side * math.pi / 3 for side in range(7)]
            corners = [(x + 14 * math.sin(turn), y + 14 * math.cos(turn)) for turn in turns]
            for side in chance.sample(range(6), 2):
                ImageDraw.Draw(picture).line(corners[side : side + 2], 0, 2)
    return picture


def photograph(chance):
    blotches = Image.frombytes("RGB", (12, 9), chance.randbytes(12 * 9 * 3))
    return blotches.resize((320, 240), Image.Resampling.BICUBIC)


def noise(chance):
    return Image.frombytes("L", (90, 90), chance.randbytes(90 * 90))


def blank(chance):
    return Image.new("L", (50, 50), chance.randrange(256))


@pytest.mark.parametrize("make", [round_maze, hexagonal_maze, photograph, noise, blank])
@pytest.mark.parametrize("seed", range(3))
def test_other_pictures_are_refused(make, seed):
    with pytest.raises(MazeError, match=r"no grid of tiles could be found.*what opens is"):
        read(make(Random(seed)))


@pytest.mark.parametrize("side", [8001, 12_000, 100_000])
def test_a_huge_picture_is_refused_from_its_header(side):
    data = bytearray(saved(Image.new("L", (1, 1))))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(MazeError, match="64 megapixels"):
        read_picture(bytes(data))


@pytest.mark.parametrize("options", [{}, {"pnginfo": tile_size(1)}])
def test_too_many_tiles_are_refused(options):
    half = draw(generate(9, 1027, seed=1), 1, 1)
    picture = Image.new("RGBA", (2 * half.width - 1, half.height))
    picture.paste(half)
    picture.paste(half, (half.width - 1, 0))
    with pytest.raises(MazeError, match="2049 tiles"):
        read(picture, **options)


@given(st.sampled_from(["PNG", "GIF", "BMP", "JPEG", "PPM"]), seeds)
def test_damaged_bytes_give_rows_or_our_own_error(kind, seed):
    chance = Random(seed)
    data = bytearray(saved(draw(generate(9, 9, seed=seed), 3, 3), kind))
    for _ in range(chance.randint(1, 4)):
        data[chance.randrange(len(data))] = chance.randrange(256)
    with suppress(MazeError):
        rows, *_ = read_picture(bytes(data[: chance.choice([len(data), seed % len(data)])]))
        assert len({len(row) for row in rows}) == 1


def test_a_picture_is_solved_like_any_file(cli):
    maze = generate(11, 15, seed=2)
    shades = b"".join(maze.grid).translate(bytes.maketrans(b"\0\1", b"\xff\0"))
    Image.frombytes("L", (15, 11), shades).resize((90, 66), Image.Resampling.NEAREST).save("a.png")
    assert (
        cli("solve", "a.png").stdout
        == cli(
            "solve", "-", stdin=cli("generate", "--rows", 11, "--cols", 15, "--seed", 2).stdout
        ).stdout
    )


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        (["tools/ours/pip"], "/bin/py -m pip install pillow"),
        (["tools/ours/python"], "uv pip install pillow --python /bin/py"),
        (["tools/ours/pipx_metadata.json"], "pipx inject mousemaze pillow"),
        (
            ["tools/ours/pipx_metadata.json", "tools/CACHEDIR.TAG"],
            r'pipx run --spec "\S+\[pictures',
        ),
        (["tools/ours/uv-receipt.toml"], r'uv tool install "mousemaze\[pictures\] @ file:'),
        (["archive-v0/ours/python"], r'uvx --from "mousemaze\[pictures\] @ file:.*" mousemaze'),
    ],
)
def test_the_advice_for_pillow_reaches_this_environment(monkeypatch, tmp_path, files, advice):
    (home := (tmp_path / files[0]).parent).mkdir(parents=True)
    for name in files:
        (tmp_path / name).touch()
    monkeypatch.setattr("sys.prefix", str(home))
    monkeypatch.setattr("sys.executable", "/bin/py")
    monkeypatch.setattr(
        "mousemaze.files.pictures.find_spec", lambda name: (home / name).exists() or None
    )
    with pytest.raises(MazeError, match=advice), needing_pillow():
        raise ImportError(name="PIL")


@few
@given(cell_mazes, st.floats(1.1, 3.9), st.sampled_from(Image.Resampling), st.sampled_from([1, 2]))
def test_a_small_or_stretched_picture_is_never_misread_in_silence(maze, pitch, how, stretch):
    size = round(maze.cols * pitch) * stretch, round(maze.rows * pitch)
    with suppress(MazeError):
        rows, doubts = read_picture(saved(draw(maze, 8, 8).resize(size, how)))
        assert rows == rows_of(maze) or any(doubt.is_real for doubt in doubts)


def test_a_junk_reading_does_not_ask_for_its_ends():
    picture = draw(generate(9, 9, seed=1).with_wall((1, 1)), 8, 8).resize((200, 72))
    ImageDraw.Draw(picture).rectangle((0, 0, 199, 71), outline="black", width=24)
    with pytest.raises(MazeError, match="no grid of tiles"):
        read_document(saved(picture))
