"""Word lists kept as YAML, by language, and compiled on first use."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

# A space in a pattern, but not in a look-behind or a character class, which cannot stretch.
_SPACE = re.compile(r"(\(\?<[=!][^)]*\)|\[[^\]]*\])| ")


@cache
def lexicon(package: str, name: str) -> dict[str, Any]:
    return yaml.load((files(package) / name).read_text("utf-8"), yaml.CSafeLoader)


def any_of(lang: str, patterns: list[str]) -> re.Pattern[str]:
    """Match any pattern, earlier ones first. English ones match whole words, in any case and across line breaks."""
    joined = "|".join(patterns)
    if lang == "zh":
        return re.compile(f"(?:{joined})", re.IGNORECASE)
    spaced = _SPACE.sub(lambda found: found[1] or r"(?:\s{1,4})", joined)
    return re.compile(rf"(?<![\w-])(?:{spaced})(?![\w-])", re.IGNORECASE)


@cache
def cue(lang: str, *kinds: str) -> re.Pattern[str]:
    """The cue words of these kinds in cues.yaml, as one pattern."""
    table = lexicon(__package__, "cues.yaml")[lang]
    return any_of(lang, [pattern for kind in kinds for pattern in table[kind]])


def move(lang: str) -> re.Pattern[str]:
    """Any word of direction."""
    return cue(lang, "worse", "better", "down", "up")
