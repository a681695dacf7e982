"""Turn a stretch of text into tokens: figures, periods, names, cue words, and words that we do not know."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chatreport.causal import cue
from chatreport.checking.figures import find_declarations, find_figures, idiom
from chatreport.checking.layout import CITATION
from chatreport.checking.lexicon import ATOM, Phrase, grouped, is_chinese, listed, matches, phrase, table, variants
from chatreport.checking.times import time_of
from chatreport.ledger import Company, Ledger

MARKS = {",": "comma", "—": "comma", "–": "comma", ";": "semicolon", ":": "colon", "(": "open", ")": "close"}
_PIECE = re.compile(
    r"\S{1,400}?(?:(?<=[A-Z]{2})(?<!FY)(?=\d+(?:\.\d|[%元倍]))|(?:(?<=[QH]\d)|(?<=FY\d\d)|(?<=FY\d{4}))(?=[A-Za-z]{2}))|\S+"
)
MOVES = ("up", "down", "better", "worse")
EXPECTATIONS = ("guidance", "consensus", "estimate", "forecast")
COMPARISONS = ("beat", "miss", "above", "below", "in_line")
NAMES = ("metric", "segment", "company")


@dataclass(frozen=True, slots=True)
class Token:
    kind: str
    start: int
    end: int
    text: str
    value: Any = None
    run: tuple["Token", ...] = ()  # the members of "2022/2023/2024年" or of "revenue and net income"


@dataclass(frozen=True, slots=True)
class Name:
    metrics: tuple[str, ...]
    sign: int = 1  # -1 for "net loss"
    verb: bool = False  # "earned": a name only when an amount follows


def _spellings(name: str, cost: bool) -> Iterator[Phrase]:
    words = _key(phrase(name))
    yield words
    if not words[-1].isascii():  # 于 and 的 come and go
        yield from (tuple(word for word in words if word not in dropped) for dropped in ("于", "的", "于的"))
    elif words[-1].isalpha():
        yield *words[:-1], words[-1] + "s"
        if len(words) > 1:
            yield *words[:-1], words[-1].removesuffix("s")
        if cost:
            yield from ((*words, noun) for noun in listed("cost_nouns"))


def _key(words: Phrase) -> Phrase:
    """Names are written with and without commas and ampersands."""
    return tuple("and" if word == "&" else word for word in words if word != ",")


class Scanner:
    """Knows the names of these companies, their segments and their metrics. `aliases` are the first company's."""

    def __init__(self, ledgers: Sequence[Ledger], aliases: Sequence[str] = ()) -> None:
        cues: dict[str, tuple[str, Any]] = {word: (kind, None) for word, kind in grouped("phrases")}
        cues |= {word: ("stance", stance) for word, stance in grouped("ratings")}
        cues |= {
            spelling: ("segment", name)
            for ledger in ledgers
            for name in _segments(ledger)
            for spelling in (name, name.partition(", ")[0], *(f"{name} {noun}" for noun in listed("part_nouns")))
        }
        names = {
            name: Name((metric.id,))
            for ledger in ledgers
            for metric in reversed(ledger.metrics.values())
            for name in (*metric.en, *metric.zh)
        }
        for key, sign, verb in (("names", 1, False), ("losses", -1, False), ("verbs", 1, True)):
            meanings = ((name, Name(tuple(metrics), sign, verb)) for name, metrics in table(key).items())
            names |= {each: meaning for name, meaning in meanings for each in variants(name)}
        self.known: dict[Phrase, tuple[str, Any]] = {
            words: ("metric", meaning)
            for name, meaning in names.items()
            for words in _spellings(name, meaning.metrics[0].endswith(("expense", "tax", "compensation")))
        }
        exact = cues | {name: ("metric", meaning) for name, meaning in names.items()}
        self.known |= {_key(phrase(text)): meaning for text, meaning in exact.items()}
        self.members = len(ledgers)
        called = [(name, ledger) for ledger in reversed(ledgers) for name in _company_names(ledger.company)]
        called += [(name, ledgers[0]) for name in aliases]
        self.companies = {_key(phrase(name)): ledger for name, ledger in called}
        self._caseless = {_key(phrase(name)) for name, _ in called if name == name.lower()}
        self._prefixes = {words[:size] for words in (*self.known, *self.companies) for size in range(len(words) + 1)}

    def scan(self, flat: str, start: int, end: int) -> list[Token]:
        # Patterns expect single spaces, which markup does not leave, and one in "EPS0.53元" and "Q3iPhone".
        pieces = list(_PIECE.finditer(flat, start, end))
        text = " ".join(piece[0] for piece in pieces)
        kept = [at for piece in pieces for at in range(piece.start(), piece.end() + 1)]
        tokens: list[Token] = []
        reached = 0
        for left, right, kind, value in sorted(self._mentions(text), key=lambda each: (each[0], -each[1])):
            if left >= reached and right > left:
                tokens.append(Token(kind, kept[left], kept[right - 1] + 1, text[left:right], value))
                reached = right
        return [token for token in tokens if token.kind != "skip"]

    def _mentions(self, text: str) -> Iterator[tuple[int, int, str, Any]]:
        """Everything that might stand at each place. Of equal lengths, the earlier one here wins."""
        yield from ((*found.span(), "citation", found[1]) for found in CITATION.finditer(text))
        atoms = list(ATOM.finditer(text))
        named = list(self._phrases(atoms))
        yield from (each for each in named if each[2] in NAMES)
        for key, found, fields in matches(text, atoms):
            if key != "members" or int(found["count"]) <= self.members:
                yield *found.span(), *_meaning(key, found, fields)
        yield from ((left, right, "figure", figure) for left, right, figure in find_figures(text, atoms))
        yield from ((left, right, "declared", unit) for left, right, unit in find_declarations(text))
        causes = cue("zh" if is_chinese(text) else "en", "cause_follows", "effect_follows")
        yield from ((*found.span(), "because", None) for found in causes.finditer(text))
        yield from named
        for atom in atoms:
            yield *atom.span(), _kind(atom[0]), None

    def _phrases(self, atoms: list[re.Match[str]]) -> Iterator[tuple[int, int, str, Any]]:
        words = ["and" if atom[0] == "&" else atom[0].lower() for atom in atoms]
        for first, atom in enumerate(atoms):
            key: Phrase = ()
            listing = False
            for last in range(first, len(words)):
                if key and words[last] == ",":
                    listing = True
                    continue
                if (key := (*key, words[last])) not in self._prefixes:
                    break
                span = atom.start(), atoms[last].end()
                # A ticker such as COST or FORM is also a word.
                proper = atom[0].isupper() if key in self.known else not atom[0].islower()
                if key in self.companies and (proper or key in self._caseless):
                    yield *span, "company", self.companies[key]
                elif key in self.known and (not listing or ("and" in key and self.known[key][0] in NAMES)):
                    yield *span, *self.known[key]


def _meaning(key: str, found: re.Match[str], fields: dict[str, Any]) -> tuple[str, Any]:
    if key in ("not_figures", "members", "selves"):
        return "whole" if key == "selves" else "skip", None
    return ("figure", idiom(**fields)) if key == "idioms" else time_of(key, found, fields)


def _company_names(company: Company) -> list[str]:
    return [company.id, *company.aliases, *short_names(company.name)]


def short_names(name: str) -> list[str]:
    """With what prose shortens it to: Costco for Costco Wholesale, 茅台 for 贵州茅台."""
    short = re.sub(listed("name_affixes")[0], "", name) if is_chinese(name) else name.partition(" ")[0]
    distinct = len(short) > (1 if is_chinese(name) else 3) and short.lower() not in listed("common_names")
    return [name, *[short] * distinct]


def _segments(ledger: Ledger) -> list[str]:
    return [name for names in ledger.segments().values() for name in names]


def _kind(atom: str) -> str:
    if atom in MARKS:
        return MARKS[atom]
    if not atom.isalnum():
        return "skip"
    if atom.islower() and atom.endswith("ly") and atom not in ("supply", "assembly", "family", "monthly", "daily"):
        return "filler"
    return "verb" if atom.islower() and atom.endswith("ed") and len(atom) > 4 else "word"


def is_past(token: Token) -> bool:
    return token.text.lower() in listed("past") or (token.kind in MOVES and token.text.endswith("ed"))


def merged(tokens: Sequence[Token], **changes: Any) -> Token:
    text = " ".join(token.text for token in tokens)
    return replace(replace(tokens[0], end=tokens[-1].end, text=text), **changes)


def between(tokens: Sequence[Token], start: int, end: int) -> Sequence[Token]:
    first = bisect_left(tokens, start, key=lambda token: token.start)
    return tokens[first : bisect_left(tokens, end, first, key=lambda token: token.start)]
