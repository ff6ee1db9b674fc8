"""Build the pixel skin's font, scripts/mods/pixel/pixel-font.ttf. Needs fontTools.

The em is 10 pixels, so the font is sharp at sizes that are multiples of 10.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

OUT = Path(__file__).resolve().parent.parent / "scripts/mods/pixel/pixel-font.ttf"
PIXEL = 100  # In font units. The measures below are in pixels.
EM, ASCENT, DESCENT, CAP_HEIGHT, X_HEIGHT = 10, 10, 3, 7, 5
ABOVE_CAPITALS = [""] * (ASCENT - CAP_HEIGHT)
TIMESTAMP = 3_786_912_000  # Fixed, so that every build gives the same bytes.

# Each block names its characters, then draws them from cap height down.
# Digits share one width, so that counters do not jitter.
GLYPHS = r"""
A     B     C     D     E    F    G     H     I   J    K     L    M
.###. ####. .###. ####. #### #### .###. #...# ### ...# #...# #... #...#
#...# #...# #...# #...# #... #... #...# #...# .#. ...# #..#. #... ##.##
#...# #...# #.... #...# #... #... #.... #...# .#. ...# #.#.. #... #.#.#
##### ####. #.... #...# ###. ###. #..## ##### .#. ...# ##... #... #.#.#
#...# #...# #.... #...# #... #... #...# #...# .#. ...# #.#.. #... #...#
#...# #...# #...# #...# #... #... #...# #...# .#. #..# #..#. #... #...#
#...# ####. .###. ####. #### #... .#### #...# ### .##. #...# #### #...#

N     O     P     Q     R     S     T     U     V     W     X     Y     Z
#...# .###. ####. .###. ####. .###. ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #...# ..#.. #...# #...# #...# #...# #...# ....#
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #...# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
#..## #...# #.... #..#. #...# #...# ..#.. #...# .#.#. ##.## #...# ..#.. #....
#...# .###. #.... .##.# #...# .###. ..#.. .###. ..#.. #...# #...# ..#.. #####

a    b    c   d    e    f   g    h    i j  k    l  m     n    o    p
.... #... ... ...# .... ..# .... #... # .# #... #. ..... .... .... ....
.... #... ... ...# .... .#. .... #... . .. #... #. ..... .... .... ....
.##. ###. .## .### .##. ### .### ###. # .# #..# #. ####. ###. .##. ###.
...# #..# #.. #..# #..# .#. #..# #..# # .# #.#. #. #.#.# #..# #..# #..#
.### #..# #.. #..# #### .#. #..# #..# # .# ##.. #. #.#.# #..# #..# #..#
#..# #..# #.. #..# #... .#. #..# #..# # .# #.#. #. #.#.# #..# #..# #..#
.### ###. .## .### .### .#. .### #..# # .# #..# .# #.#.# #..# .##. ###.
.... .... ... .... .... ... ...# .... . .# .... .. ..... .... .... #...
.... .... ... .... .... ... .##. .... . #. .... .. ..... .... .... #...

q    r   s    t   u    v     w     x     y    z    . ,  : ;  ! ?    ' `
.... ... .... ... .... ..... ..... ..... .... .... . .. . .. # .##. # #.
.... ... .... .#. .... ..... ..... ..... .... .... . .. . .. # #..# # .#
.### #.# .### ### #..# #...# #...# #...# #..# #### . .. # .# # ...# . ..
#..# ##. #... .#. #..# #...# #.#.# .#.#. #..# ...# . .. . .. # ..#. . ..
#..# #.. .##. .#. #..# .#.#. #.#.# ..#.. #..# .##. . .. . .. # .#.. . ..
#..# #.. ...# .#. #..# .#.#. #.#.# .#.#. #..# #... . .. . .. . .... . ..
.### #.. ###. ..# .### ..#.. .#.#. #...# .### #### # .# # .# # .#.. . ..
...# ... .... ... .... ..... ..... ..... ...# .... . .# . .# . .... . ..
...# ... .... ... .... ..... ..... ..... .##. .... . #. . #. . .... . ..

0    1    2    3    4    5    6    7    8    9    #     $     %     &     @
.##. ..#. .##. ###. ...# #### .##. #### .##. .##. .#.#. ..#.. ##..# .##.. .####.
#..# .##. #..# ...# ..## #... #... ...# #..# #..# .#.#. .#### ##..# #..#. #....#
#..# ..#. ...# ...# .#.# ###. #... ...# #..# #..# ##### #.#.. ...#. #.#.. #..###
#..# ..#. ..#. .##. #..# ...# ###. ..#. .##. .### .#.#. .###. ..#.. .#... #.#..#
#..# ..#. .#.. ...# #### ...# #..# ..#. #..# ...# ##### ..#.# .#... #.#.# #.#..#
#..# ..#. #... ...# ...# #..# #..# .#.. #..# ...# .#.#. ####. #..## #..#. #..##.
.##. .### #### ###. ...# .##. .##. .#.. .##. .##. .#.#. ..#.. #..## .##.# #.....
.... .... .... .... .... .... .... .... .... .... ..... ..... ..... ..... .####.

"   (  )  [  ]  {   }   <   >   /   \   | +     -   *     =    ^     _    ~
#.# .# #. ## ## ..# #.. ... ... ..# #.. # ..... ... ..... .... ..#.. .... .....
#.# #. .# #. .# .#. .#. ..# #.. ..# #.. # ..#.. ... ..#.. .... .#.#. .... .....
... #. .# #. .# .#. .#. .#. .#. .#. .#. # ..#.. ... #.#.# #### #...# .... .#...
... #. .# #. .# #.. ..# #.. ..# .#. .#. # ##### ### .###. .... ..... .... #.#.#
... #. .# #. .# .#. .#. .#. .#. .#. .#. # ..#.. ... #.#.# #### ..... .... ...#.
... #. .# #. .# .#. .#. ..# #.. #.. ..# # ..#.. ... ..#.. .... ..... .... .....
... #. .# #. .# .#. .#. ... ... #.. ..# # ..... ... ..... .... ..... .... .....
... .# #. ## ## ..# #.. ... ... ... ... # ..... ... ..... .... ..... #### .....

¡ ¿    «     »     º   · ×     …     ↔       ↕
. .... ..... ..... ### . ..... ..... ....... ..#..
. .... ..... ..... #.# . #...# ..... ..#.#.. .###.
# ..#. ..... ..... ### . .#.#. ..... .#...#. #.#.#
. .... .#..# #..#. ... # ..#.. ..... ####### ..#..
# ..#. #..#. .#..# ### . .#.#. ..... .#...#. #.#.#
# .#.. .#..# #..#. ... . #...# ..... ..#.#.. .###.
# #... ..... ..... ... . ..... #.#.# ....... ..#..
# #..# ..... ..... ... . ..... ..... ....... .....
# .##. ..... ..... ... . ..... ..... ....... .....
"""

# Each of these is made of a letter and a mark.
ACCENTED = "ÁÉÍÓÚÑÖÜáéíóúñöü"
MARKS = {
    "\N{COMBINING ACUTE ACCENT}": [".#", "#."],
    "\N{COMBINING TILDE}": [".#.#", "#.#."],
    "\N{COMBINING DIAERESIS}": ["#.#"],
}


def drawings() -> Iterator[tuple[str, Sequence[str]]]:
    """Each character with its rows of pixels, from the ascent down."""
    drawn: dict[str, Sequence[str]] = {" ": [".."]}
    for block in GLYPHS.strip().split("\n\n"):
        characters, *lines = (line.split() for line in block.splitlines())
        drawn.update(zip(characters, zip(*lines, strict=True), strict=True))
    for character, rows in drawn.items():
        yield character, ABOVE_CAPITALS + list(rows)
    for character in ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", character))
        height = CAP_HEIGHT if letter.isupper() else X_HEIGHT
        body = drawn[letter][CAP_HEIGHT - height :]  # An i loses its dot.
        head = [row.center(len(body[0]), ".") for row in MARKS[mark]]
        blank = [""] * (ASCENT - height - len(head) - 1)
        yield character, [*blank, *head, "", *body]


def outline(rows: Sequence[str]) -> object:
    """A clockwise rectangle for each run of pixels, so that none overlap."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(rows):
        top = (ASCENT - y) * PIXEL
        for run in re.finditer("#+", row):
            left, right = run.start() * PIXEL, run.end() * PIXEL
            pen.moveTo((left, top))
            pen.lineTo((right, top))
            pen.lineTo((right, top - PIXEL))
            pen.lineTo((left, top - PIXEL))
            pen.closePath()
    return pen.glyph()


def metrics(rows: Sequence[str]) -> tuple[int, int]:
    """The advance, with a pixel between letters, and the left side bearing."""
    left = min((row.index("#") for row in rows if "#" in row), default=0)
    return (max(map(len, rows)) + 1) * PIXEL, left * PIXEL


def main() -> None:
    box = [*ABOVE_CAPITALS, "####", *["#..#"] * 5, "####"]
    glyphs: dict[str, Sequence[str]] = {".notdef": box}
    names = {}
    for character, rows in sorted(drawings()):
        name = names[ord(character)] = f"uni{ord(character):04X}"
        glyphs[name] = rows

    font = FontBuilder(EM * PIXEL, isTTF=True)
    font.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf({name: outline(rows) for name, rows in glyphs.items()})
    font.setupHorizontalMetrics({name: metrics(rows) for name, rows in glyphs.items()})
    font.setupHorizontalHeader(ascent=ASCENT * PIXEL, descent=-DESCENT * PIXEL)
    font.setupNameTable(
        {
            "familyName": "Moonmatch Pixel",
            "styleName": "Regular",
            "fullName": "Moonmatch Pixel",
            "psName": "MoonmatchPixel-Regular",
        }
    )
    font.setupOS2(
        sTypoAscender=ASCENT * PIXEL,
        sTypoDescender=-DESCENT * PIXEL,
        usWinAscent=ASCENT * PIXEL,
        usWinDescent=DESCENT * PIXEL,
        sCapHeight=CAP_HEIGHT * PIXEL,
        sxHeight=X_HEIGHT * PIXEL,
        fsType=0,  # The default restricts embedding.
    )
    font.setupPost(keepGlyphNames=False)
    font.save(OUT)


if __name__ == "__main__":
    main()
