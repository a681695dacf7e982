"""The fonts that travel with a report: what they can print, how wide it is, and the part of them to embed."""

import base64
import logging
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import matplotlib
import noto_cjk_sans_otc
import uharfbuzz as hb
from font_source_sans_pro import font_files_ttf as sans
from font_source_serif_pro import font_files_ttf as serif

from chatreport.errors import BadInput

# A word, or one Chinese character with the punctuation that may not be parted from it. A year keeps its unit.
WORD = re.compile(
    r"\d{4}财?年\s*|[（“]?[\u3400-\u9fff][，。、；：）”]*\s*|[^\s\u3400-\u9fff/-]*[/-]\s*|[^\s\u3400-\u9fff/-]+\s*"
)


@dataclass(frozen=True)
class Font:
    path: Path
    weight: int = 400
    index: int = 0

    @cached_property
    def face(self) -> hb.Face:
        return hb.Face(hb.Blob.from_file_path(str(self.path)), self.index)

    @cached_property
    def shaper(self) -> hb.Font:
        return hb.Font(self.face)

    @cached_property
    def family(self) -> str:
        return self.face.get_name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY) or self.face.get_name(1)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def embedded(self, characters: set[str]) -> str:
        """A CSS rule that holds just these characters, or nothing if the font has none of them."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({ord(character) for character in characters if self.has(character)})
        if not wanted.unicode_set:
            return ""
        wanted.flags = hb.SubsetFlags.NO_HINTING
        data = base64.b64encode(hb.subset(self.face, wanted).blob.data).decode()
        return (
            f"@font-face{{font-family:'{self.family}';font-weight:{self.weight};src:url(data:font/otf;base64,{data})}}"
        )


SANS = Font(Path(sans["SourceSansPro"]))
BOLD = Font(Path(sans["SourceSansProBold"]), 700)
SERIF = Font(Path(serif["SourceSerifProSemibold"]), 600)
CHINESE = Font(Path(str(noto_cjk_sans_otc.FONT_PATH)), index=2)  # the collection's Simplified Chinese face
SYMBOLS = Font(Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"))
TEXT = (SANS, CHINESE, SYMBOLS)  # in order of fallback


@cache
def chain(extra: Path | None) -> tuple[Font, ...]:
    """The text fonts, and the house's own if it has one."""
    if extra and not Font(extra).face.glyph_count:
        raise BadInput(f"{extra}: not a font. Set [house] font to a TrueType or OpenType file.")
    return (*TEXT, Font(extra.resolve())) if extra else TEXT


def missing(text: str, fonts: tuple[Font, ...]) -> set[str]:
    return {character for character in set(text) - {"\n"} if not any(font.has(character) for font in fonts)}


def require(text: str, fonts: tuple[Font, ...]) -> None:
    """Refuse the report's own words if a letter of them cannot be printed."""
    lacking = missing(unicodedata.normalize("NFKC", text), fonts)
    if letter := min((character for character in lacking if character.isalpha()), default=""):
        raise BadInput(
            f'No font of the report can print "{letter}" (U+{ord(letter):04X}) in "{text[:80]}". '
            "Set [house] font to a font file that has it."
        )


def printable(text: str, fonts: tuple[Font, ...] = TEXT) -> str:
    """The text with each character that no font has, an emoji say, written as its code point rather than a box."""
    for character in missing(text, fonts):
        stand_in = unicodedata.normalize("NFKC", character)
        if missing(stand_in, fonts):
            stand_in = f"[U+{ord(character):04X}]"
            logging.getLogger("chatreport").info("No font has %s; its code is printed instead.", stand_in)
        text = text.replace(character, stand_in)
    return text


def css(text: str, *more: Font) -> str:
    """The rules that let a browser set this text with no font installed."""
    rules = [font.embedded(set(text)) for font in more]
    for position, font in enumerate(TEXT):
        rules.append(font.embedded(missing(text, TEXT[:position])))
    return "".join(rules)


@cache
def _advance(character: str) -> float:
    font = next((font for font in TEXT if font.has(character)), SANS)
    return font.shaper.get_glyph_h_advance(font.shaper.get_nominal_glyph(ord(character)) or 0) / font.face.upem


def width(text: str, size: float) -> float:
    """Of the widest line, in points."""
    return size * max(sum(map(_advance, line)) for line in text.split("\n"))


def wrap(text: str, size: float, room: float, most: int) -> str:
    """Break into at most `most` lines of `room` points, ending in an ellipsis if that is too few."""
    lines = [""]
    for word in WORD.findall(text):
        for piece in [word] if width(word.rstrip(), size) <= room else word:
            if lines[-1] and width((lines[-1] + piece).rstrip(), size) > room:
                lines.append("")
            lines[-1] += piece
    if len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 2 and not lines[-2][-1].isascii():
        lines[-2:] = [lines[-2][:-1], lines[-2][-1] + lines[-1]]  # a Chinese character is not left alone on a line
    if len(lines) > most:
        lines[most - 1 :] = [lines[most - 1].rstrip()[:-1] + "…"]
    return "\n".join(line.strip() for line in lines)
