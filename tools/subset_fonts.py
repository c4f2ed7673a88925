"""Makes templates/typst/fonts/ from Debian's fonts-inter, fonts-noto-core and fonts-noto-cjk.

python tools/subset_fonts.py /usr/share/fonts
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

TARGET = Path(__file__).parents[1] / "templates/typst/fonts"
SCRIPTS = ("Arabic", "Hebrew", "Devanagari", "Bengali", "Tamil", "Thai", "Armenian", "Georgian")
# The everyday characters of each language are the first level of its older encoding.
EVERYDAY = {
    "gb2312": (0xB0, 0xF7),  # Both levels: many given names are in the second.
    "euc_jp": (0xB0, 0xCF),
    "big5": (0xA4, 0xC5),
    "euc_kr": (0xB0, 0xC8),
}


def everyday_cjk() -> set[int]:
    found = {*range(0x3000, 0x3100), *range(0xFF01, 0xFF60)}  # punctuation and kana
    for encoding, (first, last) in EVERYDAY.items():
        pairs = (bytes((a, b)) for a in range(first, last + 1) for b in range(0x40, 0xFF))
        letters = (letter for pair in pairs for letter in pair.decode(encoding, "ignore"))
        found.update(ord(letter) for letter in letters if not letter.isascii())
    return found


def subset(source: Path, name: str, characters: Iterable[int], **options: object) -> None:
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    subsetter = Subsetter(Options(hinting=False, name_IDs=["*"], **options))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(TARGET / name)


def main(fonts: Path) -> None:
    for style in ("Regular", "Italic", "Bold", "BoldItalic"):
        name = f"Inter-{style}.otf"
        subset(fonts / "opentype/inter" / name, name, range(0x2C00))
    for script in SCRIPTS:
        name = f"NotoSans{script}-Regular.ttf"
        subset(fonts / "truetype/noto" / name, name, range(0xFB00))
    cjk = fonts / "opentype/noto/NotoSansCJK-Regular.ttc"
    subset(cjk, "NotoSansCJK-Regular.otf", everyday_cjk(), layout_features=[])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
