"""The drawings of everything that stands on the board: as a sign, in pixels, and in letters."""

from textwrap import dedent
from typing import NamedTuple

from mousemaze.text.language import later


class Thing(NamedTuple):
    letters: str  # two columns
    emoji: str  # One code point fills the two columns. Empty if there is none.
    letter: str  # in the overview
    colour: str
    is_solid: bool = False  # Its letters stand on its colour, to be found at a glance.
    glows: bool = False  # So does its emoji.


THINGS = {
    "mouse r": Thing(":>", "🐭", "@", "white", True),
    "mouse d": Thing("\\/", "🐭", "@", "white", True),
    "mouse l": Thing("<:", "🐭", "@", "white", True),
    "mouse u": Thing("/\\", "🐭", "@", "white", True),
    "exit": Thing("EX", "🧀", "E", "yellow", True),
    "bitten": Thing("::", "✨", "E", "yellow"),
    "cat": Thing("CC", "🐱", "C", "orange", True, True),
    "ghost": Thing("oo", "👻", "g", "pale"),
    "crumb": Thing("()", "🍪", "+", "tan"),
    "cake": Thing("$$", "🎂", "$", "pink", True, True),
    "puppy": Thing("DD", "🐶", "D", "tan", True),
    "box": Thing("[]", "📦", "O", "amber", True),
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
}  # fmt: skip
# Details too fine for a pixel take a whole character, drawn over the colour round them.
DETAILS = {
    "o": ("•", "black"), "@": ("●", "pink"), "=": ("=", "white"), "/": ("/", "pale"),
    ">": ("▶", "grey"), "<": ("◀", "grey"), "*": ("●", "amber"),
}  # fmt: skip

# By the tile's size. Up to 3 a pixel is a quarter of a character, and each square of four should
# keep to two colours, as a character must. From 4 a pixel is half a character, and square.
_PIXELS = {
    2: """
        mouse_r  mouse_d  mouse_u  exit     cat      ghost    crumb    cake     puppy    box
        @...@... @.....@. @.....@. ....YY*Y O......O ..CCCC.. ..TTTT.. ...RR... .BoWoWB. .BBBBBB.
        .GGGG... ..GGGG.. ..GGGG.. ..YYYYYY OOOOOOOO .CCCCCC. .TBTTTT. WWWWWWWW BBWWWWBB .BTTTTB.
        .GoGoG>. .GoGoGG. .GGGGGG. YY*YYYYY =.oOoO=. .CoCoCC. .TTTTBT. PPPPPPPP BBWKKWBB .BTTTTB.
        ..GGGG.. ..GGGG.. .GGPPGG. YYYYYYYY ..OOOO.. .CCCCCC. ..TTTT.. BBBBBBBB B.WWWW.B .BBBBBB.

        ice
        .././...
        ........
        ........
        ........
        """,
    3: """
        mouse_r      mouse_d      mouse_u      exit         cat          ghost        crumb
        PPPP..PPPP.. PPPP....PPPP GGGG....GGGG ........YYY. O..........O ...CCCCCC... ............
        PPPP..PPPP.. PPPP....PPPP GGGG....GGGG ....YYYYYYYY OOO......OOO .CCCCCCCCCC. ....TTTT....
        ..GGoGGGoG.. ..oGGGGGoG.. ..GGGGGGGG.. YYYYYY*YYYYY OOoOOOOOoOOO .CoCCCCCoCC. ...TBTTTT...
        ..GGGGGGGG.. ..GGGGGGGG.. ..GGGGGGGG.. YYYYYYYYYYYY OOOOOOOOOOOO .CCCCCCCCCC. ...TTTBTT...
        ..GGGGGGGG@. =..GGGGGG.=. ..GGGPPGGG.. YY*YYYYY*YYY =.OOOPPOOO=. .CCCCCCCCCC. ....TTTT....
        ...GGGGG.... ....GPPG.... ....GPPG.... YYYYYYYYYYYY ...OOOOOO... .CC..CC..CC. ............

        cake         puppy        box          ice
        .....RR..... .BBWWWWWWBB. ..BBBBBBBB.. ............
        ..WWWWWWWW.. BBBWWWWWWBBB ..BTTTTTTB.. ............
        .WWWWWWWWWW. BBoWWWWWoWBB ..BBBBBBBB.. ...././.....
        .PPPPPPPPPP. BBWWWKKWWWBB ..BTTTTTTB.. ............
        BBBBBBBBBBBB B..WWWWWW..B ..BBBBBBBB.. ............
        BBBBBBBBBBBB ...WWRRWW... ............ ............
        """,
    4: """
        mouse_r  mouse_d  mouse_u  exit     cat      ghost    crumb    cake     puppy    box
        .PP..PP. .PP..PP. .GG..GG. ........ O......O ..CCCC.. ........ ...RR... ..WWWW.. ........
        PPP.PPP. PPP..PPP GGG..GGG .....YY. OO....OO .CCCCCC. ........ ..WWWW.. BBWWWWBB .BBBBBB.
        PPGGGGP. PPGGGGPP GGGGGGGG ...YYYYY OPOOOOPO CCKCCKCC ...TT... .WWWWWW. BBKWWKBB .BTTTBB.
        .GGGGGG. .GGGGGG. .GGGGGG. .YYYYYYY OOOOOOOO CCKCCKCC ..TBTT.. .PWPPWP. BBWWWWBB .BTTBTB.
        .GGKGKG. .GKGGKG. .GGGGGG. YYAYYYAY OVKOOKVO CCCCCCCC ..TTBT.. WWWWWWWW BBWKKWBB .BTBTTB.
        .GGGGGGP .GGGGGG. .GGPGGG. YYYYYYYY OOOPPOOO CCCCCCCC ...TT... PWPPWPPW B.WWWW.B .BBTTTB.
        .GGGGGG. ..GGGG.. ..GPGG.. YAYYAAYY WOWWWWOW CCCCCCCC ........ BBBBBBBB ..WRRW.. .BBBBBB.
        ..GGG... ...PP... ....PP.. YYYYAAYY .OOWWOO. C.C..C.C ........ BBBBBBBB ...RR... ........

        ice
        ........
        ...C....
        ..C.....
        ........
        ........
        ......C.
        .....C..
        ........
        """,
    5: """
        mouse_r    mouse_d    mouse_u    exit       cat        puppy      box
        .GG...GG.. .GG....GG. .GG....GG. .......... O........O ..WWWWWW.. ..........
        GPPG.GPPG. GPPG..GPPG GGGG..GGGG .......YY. OO......OO .BWWWWWWB. .BBBBBBBB.
        GPPG.GPPG. GPPG..GPPG GGGG..GGGG .....YYYYY OPO....OPO BBWWWWWWBB .BTTTTTBB.
        .GGGGGGG.. .GGGGGGGG. .GGGGGGGG. ...YYYYYYY OOOOOOOOOO BBWKWWKWBB .BTTTTBTB.
        ..GGGGGG.. ..GGGGGG.. ..GGGGGG.. .YYYYYAAYY OOOOOOOOOO BBWWWWWWBB .BTTTBTTB.
        .GGGKGGKG. ..GKGGKG.. .GGGGGGGG. YYYYYYAAYY OOVKOOKVOO BBWWKKWWBB .BTTBTTTB.
        .GGGGGGGGP W.GGGGGG.W .GGGGGGGG. YYAYYYYYYY WOOOOOOOOW BB.WWWW.BB .BTBTTTTB.
        .GGGGGGGG. .WGGGGGGW. .GGGPGGGG. YYYYYYYYAY OOOWPPWOOO B..WRRW..B .BBTTTTTB.
        ..GGGGGG.. W..GPPG..W ..GGPGGG.. YYYAAYYYYY WOOWWWWOOW ....RR.... .BBBBBBBB.
        ...GGG.... ....PP.... .....PPP.. YYYAAYYYYY ..OOOOOO.. .......... ..........
        """,
}

# Where blocks cannot be trusted. A colon parts the drawings.
_LETTERS = {
    2: r"""
        mouse_r:mouse_d:mouse_u:exit:cat:ghost:crumb:cake:puppy:box:ice
        O_O :O__O:O__O: _/|:/\/\:.--.:    :_ii_:U__U:+--+:~ ~ :
        (oo>:\oo/:(_~):/oo|:=oo=:|oo|: () :[$$]:(oo):+--+: ~ ~:
        """,
    3: r"""
        mouse_r:mouse_d:mouse_u:exit:cat:ghost:crumb:cake:puppy:box:ice
          _() :()__():()__():   _/|:/\__/\: .--. :      : _ii_ :/)__(\:+----+: ~  ~ :
        ~(_ o>:( oo ):(    ): _/ o|:(o  o): |oo| : (..) :(~~~~):U(oo)U:| >< |:~  ~  :
          " " : =\/= : (_~) :/_o__|:=(^^)=: |/\| :      :[_$$_]: \_U/ :+----+: ~  ~ :
        """,
    4: r"""
        mouse_r:mouse_d:mouse_u:exit:cat:ghost:
            _   : _    _ : _    _ :     _/|: /\  /\ :  .--.  :
          _(_)  :(_)__(_):(_)__(_):  __/ o|:/  ""  \: ( oo ) :
        ~(    o>: (o  o) : (    ) : / o   |:( o  o ): |    | :
         (_,,_/ : =\__/= : (__~_) :/___O__|:=\_^^_/=: |/\/\| :

        crumb:cake:puppy:box:ice:
                :  i  i  : __  __ :+------+:  ~   ~ :
          .--.  : (~~~~) :/ )""( \:| \  / |:~   ~   :
         ( .. ) :(~~~~~~):\(o  o)/:| /  \ |:  ~   ~ :
          `--'  :[__$$__]:  (_U)  :+------+:~   ~   :
        """,
}
_MIRRORED = str.maketrans("<>()/\\", "><)(\\/")


def drawing(thing: str, size: int, in_pixels: bool) -> list[str] | None:
    """The largest that fits. None for a thing that is only ever a sign."""
    if thing.endswith(" l"):
        right = drawing(thing[:-1] + "r", size, in_pixels)
        return right and [line[::-1].translate(_MIRRORED) for line in right]
    if thing == "bitten":
        whole, gap = drawing("exit", size, in_pixels) or [], "." if in_pixels else " "
        return [line[len(line) // 2 :].rjust(len(line), gap) for line in whole]
    sheets, parting = (_PIXELS, None) if in_pixels else (_LETTERS, ":")
    for fitting in range(size, 1, -1):
        for strip in dedent(sheets.get(fitting, "")).strip().split("\n\n"):
            rows = [line.split(parting) for line in strip.split("\n")]
            if (name := thing.replace(" ", "_")) in rows[0]:
                return [row[rows[0].index(name)] for row in rows[1:]]
    return None
