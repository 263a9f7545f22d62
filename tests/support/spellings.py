"""One maze as people write it, and files that must be refused."""

from helpers import maze_of

from mousemaze.files.doubts import Overrides
from mousemaze.reader.read import read_document

ROWS = ["#######", "S...#.#", "#.#.#.#", "#.#...E", "#######"]


MAZE = maze_of(" ".join(ROWS))


ART = "+---+---+\n| S     |\n+---+   +\n| G   G |\n+---+---+\n"


ART_MAZE = maze_of("##### #S..# ###.# #E.E# #####")


def written(symbols="#.SE", between="", row="{}\n", rows=ROWS):
    """ROWS with other symbols for wall, floor, entrance and exit."""
    table = dict(zip("#.SE", symbols, strict=True))
    return "".join(row.format(between.join(table[s] for s in line)) for line in rows)


def read(text, **given):
    return read_document(text if isinstance(text, bytes) else text.encode(), Overrides(**given))


DIGITS, PACKED, NATIVE = written("1000", " "), written("1000"), written()


DOLLAR = "$ $ $ $ $ $ $ \n* 8 8 8 1 0 $ \n$ 0 1 8 1 0 $ \n$ 0 1 8 8 8 8 \n$ $ $ $ $ $ $ \n"


SAME_MAZE = {
    "bare native": NATIVE,
    "spaced digits": DIGITS,
    "packed digits": PACKED,
    "dollar": DOLLAR,
    "tabs": written("1000", "\t"),
    "commas, trailing": written("1000", ",", "{},\n"),
    "commas and spaces": written("1000", ", "),
    "semicolons": written("1000", ";"),
    "two spaces": written("1000", "  "),
    "quoted cells": written("1000", '","', '"{}"\n'),
    "floats": written(["1.0", "0.0", "0.0", "0.0"], " "),
    "exponents": written(["1E+00", "0E+00", "0E+00", "0E+00"], ","),
    "full width": written("１０００", "　"),
    "full-width commas": written("1000", "，"),
    "empty spreadsheet rows": ",,,,,,\n" + written("1000", ",") + ",,,,,,\n",
    "2 and 3": written("1023"),
    "letters in digits": written("10SF", ","),
    "C array": "int maze[5][7] = {\n" + written("1000", ",", "  {{{}}}, // row\n") + "};\n",
    "C array with macros": "#define N 7\nint m[M][N]=\n{\n"
    + written("1000", ",", "{{{}}},\n")
    + "};",
    "C array beside another": "int m[5][7]={"
    + written("1000", ",", "{{{}}},")
    + "};\nint d[2][2]={{0,1},{1,0}};",
    "flat C array": "int maze[35] = {\n" + written("1000", ",", "{},\n") + "};\n",
    "Python list": "maze = [\n" + written("1000", ", ", "    [{}],  # row\n") + "]\n",
    "Python list on a line": "[" + written("1000", ", ", "[{}], ") + "]",
    "JSON, a number a line": "[\n" + written("1000", ",\n", "[\n{}\n],\n") + "]",
    "printed lists": written("1000", ", ", "[{}]\n"),
    "numpy": "[" + written("1000", " ", " [{}]\n") + "]",
    "list of characters": "[" + written("# SE", "', '", "['{}'],\n") + "]",
    "list of strings": "maze = [\n" + written("# SE", "", '    "{}",\n') + "]\n",
    **{f"{wall} walls": written(wall + " SE") for wall in "#%X*@█"},
    **{f"markers {pair}": written("#." + pair) for pair in ("SG", "SF", "ST", "AB", "se", "ab")},
    "Pac-Man": written("% P."),
    "no markers": written("#   "),
    "spaced characters": written("#.SE", " "),
    "spaced characters, blank floor": written("# SE", " "),
    "characters in cells": written("#.SE", ","),
    "double width": written(["##", "  ", "S ", " E"]),
    "double width, doubled markers": written(["██", "..", "SS", "EE"]),
    "blocks with wide floor": written(["█", "  ", "S", "E"]),
    "title": "Maze for lab 3\n\n" + DIGITS,
    "Chinese title": "迷宫：第 1 题\n" + PACKED,
    "title as wide as the grid": "My maze\n" + NATIVE,
    "underlined title": "My own maze\n===========\n" + NATIVE,
    "boxed title": "############\n# A puzzle #\n############\n\n" + NATIVE,
    "comments": "# made 2031-05-17\n#\n// by me\n" + NATIVE + "# the end\n",
    "comments on digits": "# 1 = wall, 0 = floor\n" + DIGITS + "\nGood luck!\n",
    "control characters in a title": "\x1b[31mRed maze\x07\n" + DIGITS,
    "indent": written("# SE", row="    {}\n"),
    "tab indent": written("#.SE", row="\t{}\n"),
    "trailing spaces": written("# SE", row="{}   \n"),
    "blank after every row": written("1000", " ", "{}\n\n"),
    "one stray blank line": DIGITS.replace("\n", "\n\n", 2).replace("\n\n", "\n", 1),
    "size": "5 7\n" + DIGITS,
    "size, turned": "7 5\n" + PACKED,
    "size with a label": "size:5*7\n" + PACKED,
    "size with an x": "5x7\n" + NATIVE,
    "size on two lines": "5\n7\n" + NATIVE,
    "size in a spreadsheet": "5,7,,,,,\n" + written("1000", ","),
    "size and ends above": "5 7\n1 0\n3 6\n" + DIGITS,
    "ends below": PACKED + "1 0\n3 6\n",
    "labelled ends": "rows=5 cols=7\nstart: (1, 0)\nend: (3, 6)\n" + DIGITS,
    "title with a year": "Maze from 2031\n" + DIGITS,
    "directions below a list": "m = ["
    + written("1000", ",", "[{}],")
    + "]\nd = [\n(1, 1),\n(1, 2)]",
    "odd white space": NATIVE + "\v\n\u2003\n",
    "title of marker letters": "Stage\n# test\n# A\n" + NATIVE + "EOF\n",
    "rules as wide as the grid": "Lab\n-------\n" + NATIVE + "*******\n",
    "dotted rule": "Lab\n.......\n" + written("# SE") + "...\n",
    "comments in a list": "m = [\n# [1,1,1],\n"
    + written("1000", ",", "[{}],  # it's\n  # row\n")
    + "]",
    "directions above an array": "int dx[4]={0,1,0,-1};\nint m[5][7]={"
    + written("1000", ",", "{{{}}},")
    + "};",
    "list below a drawn maze": NATIVE + "\nmoves = [[0,1,0],[1,0,0],[0,0,0]]\n",
    "spreadsheet with blank floor": written(["X", "", "S", "E"], ","),
    "Moving AI": "type octile\nheight 5\nwidth 7\nmap\n" + written("@...").replace("@.@", "T.@"),
}


REFUSED = {
    "empty": ("", 1, 1, "empty"),
    "only spaces": (" \n\n", 1, 1, "empty"),
    "binary": (b"\x89PDQ\r\n\x1a\n\0\0\xff", 1, 1, "binary"),
    "UTF-16 with no mark": (NATIVE.encode("utf-16-le"), 1, 2, "UTF-16"),
    "prose": ("Hand in the maze lab\nby Friday, 10 pages.\n", 1, 1, "not a maze"),
    "unknown symbol": (
        NATIVE.replace("#.#...", "#.#.?."),
        4,
        5,
        "'?'; name the walls with --walls",
    ),
    "unknown in the first row": (DIGITS.replace("1 1 1", "1 1 7", 1), 1, 5, "'7'"),
    "word in the first row": (NATIVE.replace("#######", "##no###", 1), 1, 3, "'n'"),
    "remark after the first row": (DIGITS.replace("\n", " top row\n", 1), 1, 15, "'top'"),
    "words in place of a cell": (DIGITS.replace("1 1 1", "1 or so 1", 1), 1, 3, "'or'"),
    "second kind of wall": (NATIVE.replace("S..", "S**"), 2, 2, "'*'"),
    "control character": (NATIVE.replace("S..", "S\x1b."), 2, 2, "U+001B"),
    "two entrances": (NATIVE.replace("S..", "S.S"), 2, 3, "--start"),
    "no exit": (NATIVE.replace("E", "."), 1, 1, "--exit"),
    "no entrance": (NATIVE.replace("S", "."), 1, 1, "--start"),
    "end on a wall": (PACKED + "0 0\n3 6\n", 6, 1, "(0, 0) is on a wall"),
    "end outside": (PACKED + "1 0\n5 7\n", 7, 1, "outside"),
    "short row": (DIGITS.replace("1 0 1 0 1 0 1", "1 0 1 0 1"), 3, 10, "5 tiles"),
    "very short row": (DIGITS.replace("1 0 1 0 1 0 1", "1 0"), 3, 4, "2 tiles"),
    "short first row": (PACKED[1:], 1, 7, "6 tiles"),
    "cut off in a row": (DIGITS[:-10], 5, 1, "cut off"),
    "cut off after a row": ("6 7\n" + DIGITS, 1, 1, "6x7 but the grid is 5x7"),
    "cut-off array": ("{\n" + written("1000", ",", "{{{}}},\n"), 6, 17, "cut off"),
    "cut-off line art": (ART[:-10], 4, 1, "cut off"),
    "half a wall in line art": (ART.replace("+   +", "+ - +"), 3, 7, "'-'"),
    "empty cell": (written("1000", ",").replace("0,0,0,0", "0,,0,0", 1), 2, 3, "empty"),
    "empty cell beside 3": (written("1333", ",").replace("3,3,3,3", "3,,3,3", 1), 2, 3, "empty"),
    "short row in a list": ("[0,1,0,0]\n[0,0,0,1]\n[1,1]\n", 3, 5, "2 tiles"),
    "slip in a list": ("[[0,1,0,0],\n[00,0,1],\n[1,1,0,0]]", 2, 2, "'00'"),
    "row without its bracket": ("[[1,1,1],\n[0,0,0],\n1,1,1]]", 3, 7, "never opened"),
    "wrong separator": ("0 0 0 0\n0 1 1 0\n0.1.0.0\n", 3, 1, "'0.1.0.0'"),
    "empty first cell": (",0,1,1\n0,0,1,\n,1,0,0\n", 1, 1, "empty"),
    "mixed indent": ("\t###\n S.E\n\t###\n", 2, 1, "tabs and spaces"),
    "ends in unknown words": ("start=(0,2) end=(3,2)\n" + DIGITS, 1, 1, "--start"),
    "size in a comment": ("# maze size: 6x7\n" + DIGITS, 1, 1, "cut off"),
    "cut-off Moving AI": ("type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n.", 7, 2, "1 tiles"),
    "huge header": ("100000 100000\n" + DIGITS, 1, 1, "2049"),
    "huge square header": ("1000000000\n" + NATIVE, 1, 1, "2049"),
    "too many exits": ("S" + "E" * 399 + ("\n" + "E" * 400) * 399, 251, 2, "100,000 exits"),
    "too wide": ("S" + "." * 2048 + "E", 1, 1, "2049"),
    "too tall": ("0 0 0\n" * 2050, 2050, 1, "2049"),
    "rows behind slashes": (written("1000", " ", "// {}\n"), 1, 1, "behind //"),
    "edges with spaces": ("".join(f"{n} {n + 1}\n" for n in range(9)), 1, 1, "list of pairs"),
    "places of walls": ("".join(f"({n}, 3)\n" for n in range(9)), 1, 1, "list of pairs"),
    "newer version": ("mousemaze 5\n" + NATIVE, 1, 11, "version 5"),
    "unknown key": ("mousemaze 1\ncolour: red\n" + NATIVE, 2, 1, "colour"),
    "bad value": ("mousemaze 1\ntime-limit: nan\n" + NATIVE, 2, 13, "time-limit"),
    "ragged native": ("mousemaze 1\n" + NATIVE.replace("#.#.#.#", "#.#"), 4, 4, "3 tiles"),
    "cut-off native": ("mousemaze 1\nsize: 5x7\n" + NATIVE[:-8], 2, 1, "cut off"),
}
