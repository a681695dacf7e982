"""The words and patterns in words/*.yaml, with both languages merged."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

HAN = "\u3400-\u9fff"
# A word, a Chinese character or a mark. Hyphens and spaces only part them, so "year- over-year" needs no entry.
ATOM = re.compile(rf"n't|'(?:s|ll|re|ve)\b|[^\W_{HAN}]+?(?=n't)|[^\W_{HAN}]+|[^\s\-_]", re.IGNORECASE)

Phrase = tuple[str, ...]


@cache
def _file(name: str) -> dict[str, Any]:
    return yaml.load((files(__package__) / "words" / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)


def _both(key: str) -> list[Any]:
    return [_file(lang)[key] for lang in ("en", "zh") if key in _file(lang)]


@cache
def table(key: str) -> dict[str, Any]:
    return {name: value for part in _both(key) for name, value in part.items()}


def rows(key: str) -> list[Any]:
    return [row for part in _both(key) for row in part]


def listed(key: str) -> list[str]:
    return [word for part in _both(key) for word in part.split(", ")]


def grouped(key: str) -> list[tuple[str, str]]:
    """Each phrase under `key`, with the name of its group."""
    return [(word, group) for part in _both(key) for group, words in part.items() for word in words.split(", ")]


def traits(key: str) -> Any:
    return _file("metrics")[key]


def phrase(text: str) -> Phrase:
    return tuple(ATOM.findall(text.lower().replace("’", "'")))


def either(words: Iterable[str]) -> str:
    """A regular expression for any of the words, longest first."""
    return "|".join(re.escape(word).replace(r"\ ", "[ -]") for word in sorted(words, key=len, reverse=True))


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern from the files so that it cannot start or end inside a word or a number."""
    for name, meaning in table("shorthand").items():
        source = source.replace(f"{{{name}}}", meaning)
    start = rf"(?:(?<![a-z\d])(?<!\d[.,])|(?=[{HAN}(\[]))"
    end = rf"(?:(?<=[{HAN})\]])|(?![a-z\d%]|[.,]\d{{1,3}}(?!\d| ?[年QH])))"
    return re.compile(f"{start}(?:{source}){end}", re.IGNORECASE)


@cache
def period_glue() -> re.Pattern[str]:
    return re.compile("|".join(_both("period_glue")), re.IGNORECASE)


def is_chinese(text: str) -> bool:
    return re.search(f"[{HAN}]", text) is not None
