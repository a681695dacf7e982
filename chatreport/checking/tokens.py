"""Turn a stretch of text into tokens: figures, periods, names, cue words, and words that we do not know."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from chatreport.causal import cue
from chatreport.checking.figures import find_declarations, find_figures
from chatreport.checking.layout import CITATION
from chatreport.checking.lexicon import ATOM, Phrase, grouped, is_chinese, pattern, phrase, rows, table
from chatreport.checking.times import find_times
from chatreport.ledger import Ledger

MARKS = {",": "comma", "—": "comma", "–": "comma", ";": "semicolon", ":": "colon", "(": "open", ")": "close"}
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


@cache
def _not_figures() -> list[re.Pattern[str]]:
    return [pattern(source) for source in rows("not_figures")]


def _spellings(name: str) -> Iterator[Phrase]:
    words = tuple(word for word in phrase(name) if word != ",")
    yield from (words, phrase(name))
    if words[-1].isascii() and words[-1].isalpha():
        yield *words[:-1], words[-1] + "s"
        if len(words) > 1:
            yield *words[:-1], words[-1].removesuffix("s")
        if "expense" not in words[-1]:
            yield from ((*words, noun) for noun in ("expense", "expenses") if words[-1] in ("development", "a"))


class Scanner:
    """Knows the names of these companies, their segments and their metrics."""

    def __init__(self, ledgers: Sequence[Ledger]) -> None:
        known: dict[Phrase, tuple[str, Any]] = {phrase(word): (kind, None) for word, kind in grouped("phrases")}
        known |= {phrase(word): ("stance", stance) for word, stance in grouped("ratings")}
        known |= {phrase(name): ("segment", name) for each in ledgers for name in _segments(each)}
        names = {
            name: Name((metric.id,))
            for ledger in ledgers
            for metric in reversed(ledger.metrics.values())
            for name in (*metric.en, *metric.zh)
        }
        for key, sign in (("names", 1), ("losses", -1)):
            names |= {name: Name(tuple(metrics), sign) for name, metrics in table(key).items()}
        variants = {words: ("metric", meaning) for name, meaning in names.items() for words in _spellings(name)}
        self.known = variants | known | {phrase(name): ("metric", meaning) for name, meaning in names.items()}
        self.companies = {
            phrase(name): ledger
            for ledger in reversed(ledgers)
            for name in (ledger.company.id, ledger.company.name, *ledger.company.aliases)
        }
        self._prefixes = {words[:size] for words in (*self.known, *self.companies) for size in range(len(words) + 1)}

    def scan(self, flat: str, start: int, end: int) -> list[Token]:
        text = re.sub(r"\s", " ", flat[start:end])
        # Patterns expect single spaces, and markup leaves runs of them.
        kept = [at for at in range(len(text)) if text[at] != " " or text[at - 1 : at] != " "]
        text = "".join(text[at] for at in kept)
        tokens: list[Token] = []
        reached = 0
        for left, right, kind, value in sorted(self._mentions(text), key=lambda each: (each[0], -each[1])):
            if left >= reached and right > left:
                tokens.append(Token(kind, start + kept[left], start + kept[right - 1] + 1, text[left:right], value))
                reached = right
        return [token for token in tokens if token.kind != "skip"]

    def _mentions(self, text: str) -> Iterator[tuple[int, int, str, Any]]:
        """Everything that might stand at each place. Of equal lengths, the earlier one here wins."""
        yield from ((*found.span(), "citation", found[1]) for found in CITATION.finditer(text))
        yield from ((*found.span(), "skip", None) for each in _not_figures() for found in each.finditer(text))
        atoms = list(ATOM.finditer(text))
        named = list(self._phrases(atoms))
        yield from (each for each in named if each[2] in NAMES)
        yield from find_times(text)
        yield from ((left, right, "figure", figure) for left, right, figure in find_figures(text))
        yield from ((left, right, "declared", unit) for left, right, unit in find_declarations(text))
        causes = cue("zh" if is_chinese(text) else "en", "cause_follows", "effect_follows")
        yield from ((*found.span(), "because", None) for found in causes.finditer(text))
        yield from named
        for atom in atoms:
            yield *atom.span(), _kind(atom[0]), None

    def _phrases(self, atoms: list[re.Match[str]]) -> Iterator[tuple[int, int, str, Any]]:
        words = [atom[0].lower() for atom in atoms]
        for first, atom in enumerate(atoms):
            last = first
            while last < len(words) and (key := tuple(words[first : last + 1])) in self._prefixes:
                span = atom.start(), atoms[last].end()
                # A ticker such as COST or FORM is also a word.
                proper = atom[0].isupper() if key in self.known else not atom[0].islower()
                if key in self.companies and proper:
                    yield *span, "company", self.companies[key]
                elif key in self.known:
                    yield *span, *self.known[key]
                last += 1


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


def merged(tokens: Sequence[Token], **changes: Any) -> Token:
    text = " ".join(token.text for token in tokens)
    return replace(tokens[0], **{"end": tokens[-1].end, "text": text} | changes)


def between(tokens: Sequence[Token], start: int, end: int) -> Sequence[Token]:
    first = bisect_left(tokens, start, key=lambda token: token.start)
    return tokens[first : bisect_left(tokens, end, first, key=lambda token: token.start)]
