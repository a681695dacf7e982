"""The words and patterns in words/*.yaml, with both languages merged."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

import yaml

HAN = "\u3400-\u9fff"
# A word, a Chinese character or a mark. Hyphens and spaces only part them, so "year- over-year" needs no entry.
ATOM = re.compile(rf"n't|'(?:s|ll|re|ve)(?![A-Za-z])|[^\W_{HAN}]+?(?=n't)|[^\W_{HAN}]+|[^\s\-_]")

PATTERNS = ("periods", "bases", "spans", "streaks", "idioms", "selves", "members", "not_figures")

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


@cache
def listed(key: str) -> tuple[str, ...]:
    return tuple(word for part in _both(key) for word in part.split(", "))


def grouped(key: str) -> list[tuple[str, str]]:
    """Each phrase under `key`, with the name of its group."""
    return [(word, group) for part in _both(key) for group, words in part.items() for word in words.split(", ")]


def variants(name: str) -> Iterator[str]:
    """Every spelling of a name with choices in braces: "net {sales|revenue}"."""
    choices = (part.split("|") for part in re.split("[{}]", name))
    return map("".join, product(*choices))


def traits(key: str) -> Any:
    return _file("metrics")[key]


def phrase(text: str) -> Phrase:
    return tuple(ATOM.findall(text.lower().replace("’", "'")))


def either(words: Iterable[str]) -> str:
    """A regular expression for any of the words, longest first."""
    return "|".join(re.escape(word).replace(r"\ ", "[ -]") for word in sorted(words, key=len, reverse=True))


@cache
def _compiled(source: str) -> re.Pattern[str]:
    """A pattern cannot start or end inside a word or a number."""
    end = r"(?:(?<=[^\x00-\x7f]|[)\]])|(?![a-z\d%]|[.,]\d{1,3}(?!\d| ?[年QH])))"
    return re.compile(rf"(?<!\d[.,](?=\d{{1,3}}(?!\d| ?[年QH])))(?:{source}){end}", re.IGNORECASE | re.ASCII)


def _opening(atom: str) -> str:
    return "0" if any(map(str.isdigit, atom)) else atom[:3].lower()


@cache
def _index() -> dict[str, list[tuple[str, str, dict[str, Any]]]]:
    """Patterns by the words that occur in them. Trying all at every word took most of a check's time."""
    index: dict[str, list[tuple[str, str, dict[str, Any]]]] = {}
    for key in PATTERNS:
        for row in rows(key):
            source = row["match"]
            for name, meaning in table("shorthand").items():
                source = source.replace(f"{{{name}}}", meaning)
            words = re.findall(
                rf"[A-Za-z]+|\d|[{HAN}]|(?<=\\)[(\[]", re.sub(r"\?P<\w+>", "", source).replace("\\d", "0")
            )
            for opening in {_opening(word) for word in words}:
                index.setdefault(opening, []).append(
                    (key, source, {name: row[name] for name in row if name != "match"})
                )
    return index


def matches(text: str, atoms: Iterable[re.Match[str]]) -> Iterator[tuple[str, re.Match[str], dict[str, Any]]]:
    """Each match of a pattern in the files, with the key that it is under and the fields beside it."""
    chinese = is_chinese(text)
    for atom in atoms:
        for key, source, fields in _index().get(_opening(atom[0]), ()):
            if (chinese or not _only_chinese(source)) and (found := _compiled(source).match(text, atom.start())):
                yield key, found, fields


@cache
def _only_chinese(source: str) -> bool:
    return is_chinese(source)


@cache
def period_glue() -> re.Pattern[str]:
    return re.compile("|".join(_both("period_glue")), re.IGNORECASE)


def is_chinese(text: str) -> bool:
    return not text.isascii() and re.search(f"[{HAN}]", text) is not None
