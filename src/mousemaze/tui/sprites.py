"""The drawings of everything that stands on the board: as a sign, in pixels, and in letters."""

from typing import NamedTuple

from mousemaze.text.language import later


class Thing(NamedTuple):
    letters: str  # two columns
    emoji: str  # One code point fills the two columns. Empty if there is none.
    letter: str  # in the overview
    colour: str
    is_solid: bool = False  # Its letters stand on its colour, to be found at a glance.
    glows: bool = False  # So does its emoji, which a font may lack.


THINGS = {
    "mouse r": Thing(":>", "🐭", "@", "white", True, True),
    "mouse d": Thing("\\/", "🐭", "@", "white", True, True),
    "mouse l": Thing("<:", "🐭", "@", "white", True, True),
    "mouse u": Thing("/\\", "🐭", "@", "white", True, True),
    "mouse glad": Thing("^^", "🐭", "@", "yellow", True, True),
    "mouse caught": Thing("xx", "💥", "@", "red", True, True),
    "exit": Thing("EX", "🧀", "E", "yellow", True, True),
    "paw": Thing("''", "", "'", "tan"),
    "bitten": Thing("::", "✨", "E", "yellow"),
    "cat": Thing("CC", "🐱", "C", "orange", True, True),
    "ghost": Thing("oo", "👻", "g", "pale"),
    "crumb": Thing("()", "🍪", "+", "tan"),
    "cake": Thing("$$", "🎂", "$", "pink", True, True),
    "puppy": Thing("DD", "🐶", "D", "tan", True, True),
    "box": Thing("[]", "📦", "O", "amber", True),
    "faint mouse": Thing("mm", "", "m", "faint"),
    "faint box": Thing("bb", "", "b", "faint"),
    "faint puppy": Thing("dd", "", "d", "faint"),
    "ice": Thing("~~", "", "~", "pale"),
    "entrance": Thing("S ", "", "S", "green"),
    "arrow r": Thing(" >", "", "*", "white"),
    "arrow d": Thing(" v", "", "*", "white"),
    "arrow l": Thing("< ", "", "*", "white"),
    "arrow u": Thing(" ^", "", "*", "white"),
    "pointer r": Thing("->", "", ">", "pale", True),
    "pointer d": Thing("|v", "", "v", "pale", True),
    "pointer l": Thing("<-", "", "<", "pale", True),
    "pointer u": Thing("|^", "", "^", "pale", True),
    "waiting": Thing(" o", "", "o", "white"),
    "abandoned": Thing(" x", "", "x", "red"),
    "cursor": Thing("++", "", "X", "white"),
    "cursor on wall": Thing("##", "", "X", "white"),
}

# How a sentence names them where they are drawn large in letters, and so unlike their signs.
WORDS = {
    "mouse": later("the mouse"), "exit": later("the cheese"), "cat": later("the cat"),
    "crumb": later("a crumb"), "cake": later("a cake"),
}  # fmt: skip
# In place of their letters, where blocks can be trusted.
ARROWHEADS = {
    "arrow r": " ▶", "arrow d": " ▼", "arrow l": "◀ ", "arrow u": " ▲",
    "pointer r": "━▶", "pointer d": "▼▼", "pointer l": "◀━", "pointer u": "▲▲",
}  # fmt: skip

# A pixel is a letter for its colour, and a dot lets the floor show.
INKS = {
    "G": "grey", "P": "pink", "K": "black", "W": "white", "Y": "yellow", "A": "amber",
    "O": "orange", "R": "red", "T": "tan", "B": "brown", "C": "pale", "V": "green",
    "F": "faint", "H": "fainter",
}  # fmt: skip
# Details too fine for a pixel take a whole character, drawn over the colour round them.
DETAILS = {
    "o": ("•", "black"), "x": ("x", "black"), "^": ("^", "black"), "'": ("°", "black"),
    "=": ("=", "grey"), "/": ("/", "pale"), "*": ("●", "amber"), "+": ("•", "tan"),
    "%": ("•", "brown"),
}  # fmt: skip

# By the tile's size. Up to 3 a pixel is a quarter of a character, and each square of four should
# keep to two colours, as a character must. From 4 a pixel is half a character, and square.
# The mouse always faces the player. Only its eyes and nose turn the way that it goes.
_PIXELS = {
    2: """
        mouse_r  mouse_d  mouse_u  mouse_glad mouse_caught exit     cat      ghost    crumb
        PP....PP PP....PP PP....PP PP....PP   PP....PP     .....YYY O......O ..CCCC.. ..TTTT..
        PPGGGGPP PPGGGGPP PPGGGGPP PPGGGGPP   PPGGGGPP     ..YYYYYY OOO..OOO .CCCCCC. .TTTTTT.
        .GoGoGGP .GoGoGG. .G'G'GG. .G^G^GG.   .GxGxGG.     YY*YYYYY OOoOoOOO .CoCoCC. .T%TTTT.
        ..GGGGGG ..GGGG.. .GGGGGG. ..GGGG..   ..GGGG..     YYYYYYYY .OOOOOO. C.CCCC.C ..TTTT..

        cake     puppy    box      ice      paw
        ...RR... BBoToTBB .BBBBBB. .././... ........
        WWWWWWWW BBTTTTBB .BTTTTB. ........ ........
        PPPPPPPP BBWKKWBB .BBBBBB. ........ ..+.+...
        BBBBBBBB ..WWWW.. ........ ........ ........
        """,
    3: """
        mouse_r      mouse_d      mouse_u      mouse_glad   mouse_caught exit         cat
        PPP......PPP PPP......PPP PPP......PPP PPP......PPP PPP......PPP ........YYYY OO........OO
        PPPPGGGGPPPP PPPPGGGGPPPP PPPPGGGGPPPP PPPPGGGGPPPP PPPPGGGGPPPP ....YYYYYYYY OOOO....OOOO
        .GGGGGGGGGG. .GGGGGGGGGG. .GGGKGGKGGG. .GGG^G^GGGG. .GGGxGxGGGG. .YYYYY*YYYYY OOOOOOOOOOOO
        .GGGGKGGKGG. .GGGKGGKGGG. .GGGGGGGGGG. .GGGGGGGGGG. .GGGGGGGGGG. YYYYYYYYYYYY OOVVOOOOVVOO
        =.GGGGPPGG=. =.GGGGGGGG=. =.GGGPPGGG=. =.GGGPPGGG=. =.GGGGGGGG=. YY*YYYYY*YYY =.OOOPPOOO=.
        ...GGGGGG... ...GGPPGG... ...GGGGGG... ...GGGGGG... ...GGPPGG... YYYYYYYYYYYY ...OOOOOO...

        ghost        crumb        cake         puppy        box          ice          paw
        ...CCCCCC... ............ .....RR..... ..TTTTTTTT.. ..BBBBBBBB.. ............ ............
        .CCCCCCCCCC. ....TTTT.... ..WWWWWWWW.. BBTTTTTTTTBB ..BTBTTBTB.. ............ ............
        .CCCoCoCCCC. ...T%TTTT... .WWWWWWWWWW. BBTToToTTTBB ..BTBTTBTB.. ...././..... ....+.+.....
        .CCCCCCCCCC. ...TTTTTT... .PPPPPPPPPP. BBTTTTTTTTBB ..BTBTTBTB.. ............ ............
        .CCCCCCCCCC. ....TTTT.... BBBBBBBBBBBB BBWWWKKWWWBB ..BBBBBBBB.. ............ ............
        .CC..CC..CC. ............ BBBBBBBBBBBB ...WWWWWW... ............ ............ ............
        """,
    4: """
        mouse_r  mouse_d  mouse_u  mouse_glad mouse_caught exit     cat      ghost    crumb
        .PP..PP. .PP..PP. .PP..PP. .PP..PP.   .PP..PP.     ........ O......O ..CCCC.. ........
        PPP..PPP PPP..PPP PPP..PPP PPP..PPP   PPP..PPP     .....YY. OO....OO .CCCCCC. ........
        PPGGGGPP PPGGGGPP PPGGGGPP PPGGGGPP   PPGGGGPP     ...YYYYY OPOOOOPO CCKCCKCC ...TT...
        .GGGGGG. .GGGGGG. .GKGGKG. .GGGGGG.   .GGGGGG.     .YYYYYYY OOOOOOOO CCKCCKCC ..TBTT..
        .GGKGKG. .GKGGKG. .GGGGGG. .G^GG^G.   .GxGGxG.     YYAYYYAY OVKOOKVO CCCCCCCC ..TTBT..
        .GGGGGG. .GGGGGG. .GGPPGG. .GGGGGG.   .GGGGGG.     YYYYYYYY OOOPPOOO CCCCCCCC ...TT...
        ..GGPP.. ..GGGG.. ..GGGG.. ..GPPG..   ..GGGG..     YAYYAAYY WOWWWWOW CCCCCCCC ........
        ...GG... ...PP... ...GG... ...GG...   ...PP...     YYYYAAYY .OOWWOO. C.C..C.C ........

        cake     puppy    box      ice      paw
        ...RR... ..TTTT.. ........ ........ ........
        ..WWWW.. BBTTTTBB .BBBBBB. ...C.... ........
        .WWWWWW. BBKTTKBB .BTTTBB. ..C..... ..T..T..
        .PWPPWP. BBTWWTBB .BTTBTB. ........ ........
        WWWWWWWW BBWKKWBB .BTBTTB. ........ ...TT...
        PWPPWPPW B.WWWW.B .BBTTTB. ......C. ...TT...
        BBBBBBBB ..WRRW.. .BBBBBB. .....C.. ........
        BBBBBBBB ...RR... ........ ........ ........
        """,
    5: """
        mouse_r    mouse_d    mouse_u    mouse_glad mouse_caught exit       cat        puppy
        .GG....GG. .GG....GG. .GG....GG. .GG....GG. .GG....GG.   .......... O........O ..TTTTTT..
        GPPG..GPPG GPPG..GPPG GPPG..GPPG GPPG..GPPG GPPG..GPPG   .......YY. OO......OO .BTTTTTTB.
        GPPG..GPPG GPPG..GPPG GPPG..GPPG GPPG..GPPG GPPG..GPPG   .....YYYYY OPO....OPO BBTTTTTTBB
        .GGGGGGGG. .GGGGGGGG. .GGGGGGGG. .GGGGGGGG. .GGGGGGGG.   ...YYYYYYY OOOOOOOOOO BBTKTTKTBB
        ..GGGGGG.. ..GGGGGG.. ..GKGGKG.. ..G^GG^G.. ..GxGGxG..   .YYYYYAAYY OOOOOOOOOO BBTTWWTTBB
        ..GGKGKG.. ..GKGGKG.. ..GGGGGG.. ..GGGGGG.. ..GGGGGG..   YYYYYYAAYY OOVKOOKVOO BBWWKKWWBB
        W.GGGGGG.W W.GGGGGG.W W.GGPPGG.W W.GGGGGG.W W.GGGGGG.W   YYAYYYYYYY WOOOOOOOOW BB.WWWW.BB
        .WGGGPPGW. .WGGGGGGW. .WGGGGGGW. .WGGPPGGW. .WGGGGGGW.   YYYYYYYYAY OOOWPPWOOO B..WRRW..B
        W..GGGG..W W..GPPG..W W..GGGG..W W..GGGG..W W..GPPG..W   YYYAAYYYYY WOOWWWWOOW ....RR....
        ....GG.... ....PP.... ....GG.... ....GG.... ....PP....   YYYAAYYYYY ..OOOOOO.. ..........

        box
        ..........
        .BBBBBBBB.
        .BTTTTTBB.
        .BTTTTBTB.
        .BTTTBTTB.
        .BTTBTTTB.
        .BTBTTTTB.
        .BBTTTTTB.
        .BBBBBBBB.
        ..........
        """,
}

# Where blocks cannot be trusted. A colon parts the drawings.
_LETTERS = {
    2: r"""
        mouse_r:mouse_d:mouse_u:mouse_glad:mouse_caught:exit:cat:ghost:crumb:cake:puppy:box:ice
        O__O:O__O:O__O:O__O:O__O: _/|:/\/\:.--.:    :_ii_:U__U:+--+:~ ~ :
        (oo>:\oo/:(""):(^^):(xx):/oo|:=oo=:|oo|: () :[$$]:(..):+--+: ~ ~:
        """,
    3: r"""
        mouse_r:mouse_d:mouse_u:mouse_glad:mouse_caught:exit:cat:ghost:crumb:cake:puppy:box:ice
        ()__():()__():()oo():()__():()__():   _/|:/\__/\: .--. :      : _ii_ :/)__(\:+----+: ~  ~ :
        (  oo):( oo ):( /\ ):( ^^ ):( xx ): _/ o|:(o  o): |oo| : (..) :(~~~~):U(oo)U:| >< |:~  ~  :
         =__>=: =\/= : =__= : =\/= : =\/= :/_o__|:=(^^)=: |/\| :      :[_$$_]: \_U/ :+----+: ~  ~ :
        """,
    4: r"""
        mouse_r:mouse_d:mouse_u:mouse_glad:mouse_caught:exit:cat:ghost:
         _    _ : _    _ : _    _ : _    _ : _    _ :     _/|: /\  /\ :  .--.  :
        (_)__(_):(_)__(_):(_)oo(_):(_)__(_):(_)__(_):  __/ o|:/  ""  \: ( oo ) :
         ( o o) : (o  o) : ( /\ ) : (^  ^) : (x  x) : / o   |:( o  o ): |    | :
         =\__>= : =\__/= : =\__/= : =\__/= : =\__/= :/___O__|:=\_^^_/=: |/\/\| :

        crumb:cake:puppy:box:ice:
                :  i  i  : __  __ :+------+:  ~   ~ :
          .--.  : (~~~~) :/ )""( \:| \  / |:~   ~   :
         ( .. ) :(~~~~~~):\(o  o)/:| /  \ |:  ~   ~ :
          `--'  :[__$$__]:  (_U)  :+------+:~   ~   :
        """,
}
_INDENT = 8  # of the drawings above
# A faint figure is the piece's own drawing in two quiet colours. A box keeps only its outline.
_FADED = {
    "faint mouse": ("mouse d", str.maketrans("GPWK", "FHH.")),
    "faint box": ("box", str.maketrans("BT", "F.")),
    "faint puppy": ("puppy", str.maketrans("TWBRK", "FFHH.")),
}
_EARS = {"faint mouse": "o", "faint box": "+", "faint puppy": "u"}
_MIRRORED = str.maketrans("<>()/\\", "><)(\\/")


def drawing(thing: str, size: int, in_pixels: bool) -> list[str] | None:
    """The largest that fits. None for a thing that is only ever a sign."""
    if thing.endswith(" l"):
        right = drawing(thing[:-1] + "r", size, in_pixels)
        return right and [line[::-1].translate(_MIRRORED) for line in right]
    if thing in _FADED:
        return _faint(thing, size, in_pixels)
    if thing == "bitten":
        whole, gap = drawing("exit", size, in_pixels) or [], "." if in_pixels else " "
        return [line[len(line) // 2 :].rjust(len(line), gap) for line in whole]
    sheets, parting = (_PIXELS, None) if in_pixels else (_LETTERS, ":")
    for fitting in range(size, 1, -1):
        for strip in sheets.get(fitting, "").strip("\n").rstrip().split("\n\n"):
            rows = [line[_INDENT:].split(parting) for line in strip.split("\n")]
            if (name := thing.replace(" ", "_")) in rows[0]:
                return [row[rows[0].index(name)] for row in rows[1:]]
    return None


def _faint(thing: str, size: int, in_pixels: bool) -> list[str]:
    """In letters it is a dotted frame, which differs from the piece without any colour."""
    if in_pixels:
        real, fading = _FADED[thing]
        return [line.translate(fading) for line in drawing(real, size, True) or []]
    inside, ear = 2 * size - 2, _EARS[thing]
    lines = [THINGS[thing].letters.center(inside), "." * inside][: size - 1]
    return [ear + "." * inside + ear, *(f":{line}:" for line in lines)]


TITLE = [
    "####..###.#.#.###.###.####..###.####.###",
    "#.#.#.#.#.#.#.#...#...#.#.#.#.#...#..#..",
    "#.#.#.#.#.#.#.###.##..#.#.#.###..#...##.",
    "#.#.#.#.#.#.#...#.#...#.#.#.#.#.#....#..",
    "#.#.#.###.###.###.###.#.#.#.#.#.####.###",
]
