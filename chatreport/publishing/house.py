"""The publishing house: its settings, the colours that follow from them, and its fixed wording."""

import io
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from pathlib import Path

import yaml
from PIL import Image, ImageColor
from pydantic import Field, FilePath, field_validator

from chatreport.errors import BadInput
from chatreport.ledger import Lang
from chatreport.settings import Settings

TEMPLATES = Path(str(files(__package__))) / "templates"
INK, MUTED, GREY, RULE = "#1d232b", "#5d6672", "#9aa3ad", "#d9dde2"
GREEN, RED = "#2f8062", "#bb4437"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(ours + (theirs - ours) * share):02x}" for ours, theirs in pairs)


def is_dark(colour: str) -> bool:
    """Whether white text can be read on it, and it on white paper."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return 0.299 * red + 0.587 * green + 0.114 * blue < 140


@dataclass(frozen=True)
class Palette:
    house: str
    up: str
    down: str

    def tint(self, share: float) -> str:
        return mix(self.house, "white", share)

    def fills(self, count: int) -> list[str]:
        """The house colour fading, then grey deepening: an order that the eye can match with the legend's."""
        tints = min(count, max(2, (count + 1) // 2))
        lightest = 0.58 if tints == 2 else 0.8
        fading = [self.tint(lightest * step / max(tints - 1, 1)) for step in range(tints)]
        greys = count - tints
        shares = [0.72 - 0.5 * step / (greys - 1) for step in range(greys)] if greys > 1 else [0.3] * greys
        return fading + [mix("#33363a", "white", share) for share in shares]

    def named(self) -> dict[str, str]:
        """The colours that the page templates use."""
        tints = {"soft": self.tint(0.6), "mark": self.tint(0.85), "wash": self.tint(0.945)}
        return {"house": self.house, "ink": INK, "muted": MUTED, "rule": RULE} | tints


class House(Settings):
    table = "house"

    name: str = Field("", max_length=80)
    logo: FilePath | None = None
    colour: str = "#12467b"
    disclaimer: str = ""
    red_for_up: bool | None = None  # unset: red in Chinese, green in English
    docx_template: FilePath | None = None
    font: FilePath | None = None  # for scripts that the built-in fonts lack

    @field_validator("colour")
    @classmethod
    def _readable(cls, colour: str) -> str:
        """The colour is also that of headings, so a pale one is deepened until they can be read."""
        colour = "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(colour.strip())[:3])
        while not is_dark(colour):
            colour = mix(colour, "black", 0.05)
        return colour

    def palette(self, lang: Lang) -> Palette:
        red_for_up = lang == "zh" if self.red_for_up is None else self.red_for_up
        return Palette(self.colour, *((RED, GREEN) if red_for_up else (GREEN, RED)))

    def logo_png(self) -> bytes:
        """The logo as a small PNG, which every format can hold; empty if there is none."""
        if not self.logo:
            return b""
        try:
            with Image.open(self.logo, formats=["PNG", "JPEG", "GIF", "WEBP", "BMP"]) as image:
                image.thumbnail((1200, 240))
                image.convert("RGBA").save(png := io.BytesIO(), "PNG")
        except (OSError, Image.DecompressionBombError) as error:
            raise BadInput(f"{self.logo}: cannot be read as a picture. Set [house] logo to a PNG or JPEG.") from error
        return png.getvalue()


@cache
def wording(lang: Lang) -> dict[str, str]:
    table = yaml.safe_load((TEMPLATES / "wording.yaml").read_text("utf-8"))
    return {key: both[lang] for key, both in table.items()}


def spell_date(day: date, words: dict[str, str], phrase: str = "date") -> str:
    """Not strftime, whose month names follow the machine's locale."""
    month_name = words["months"].split()[day.month - 1]
    return words[phrase].format(day=day.day, month=day.month, month_name=month_name, year=day.year)
