"""Sentences, spans of a text, and the pair that two spans make."""

import re
from dataclasses import dataclass
from itertools import pairwise

from chatreport.ledger.metrics import Lang
from chatreport.sources.documents import text as prose

Span = tuple[int, int]

# Rules look at one sentence at a time, so capping its length keeps any text's cost linear.
LONGEST_SENTENCE = 1000

_HAN = re.compile(r"[\u4e00-\u9fff]")
# Breaks beyond the full stop: a Chinese semicolon, a blank line, a bullet, a rule of hashes.
_BREAK = re.compile(
    r"[；]|(?<=[\u4e00-\u9fff%])[;!?]|#{3,}|\n[^\S\n]{0,20}(?:\n|(?=[•·▪*-]\s))|(?<=[。\u4e00-\u9fff])\n(?=\d[.、)）])"
)
_EDGES = " \t\r\n\xa0\u3000,;:-–—•，、；：。！？#"


@dataclass(frozen=True, slots=True)
class Pair:
    """A cause and its effect, as they stand in a text."""

    cause: str
    effect: str
    sentence: str  # the sentence that holds them, or the run of sentences
    doubtful: bool  # the cue has other meanings too, or there is none
    cue: str  # the words that join them; empty when the cause is only implied
    cause_at: Span
    effect_at: Span
    cue_at: Span
    sentence_at: Span

    @classmethod
    def at(
        cls, text: str, cause: Span, effect: Span, within: Span, joint: Span | None, doubtful: bool = False
    ) -> "Pair | None":
        """The pair of these spans without their edge punctuation, or None if either has no words."""
        cause, effect = trim(text, cause), trim(text, effect)
        words = text[slice(*cause)], text[slice(*effect)]
        if cause == effect or not all(sum(map(str.isalnum, part)) > 1 for part in words):
            return None
        within = min(within[0], cause[0], effect[0]), max(within[1], cause[1], effect[1])
        joint = joint or (max(cause[0], effect[0]),) * 2
        cue = text[slice(*joint)].replace(words[0], "…")
        return cls(*words, text[slice(*within)], doubtful, cue, cause, effect, joint, within)


def language(text: str) -> Lang:
    """Chinese, unless its characters are only a name or two in other prose."""
    han = len(_HAN.findall(text))
    return "zh" if han and han * 8 >= len(text) - sum(map(str.isdigit, text)) else "en"


def trim(text: str, span: Span) -> Span:
    part = text[slice(*span)]
    start = span[0] + len(part) - len(part.lstrip(_EDGES))
    return start, start + len(part.strip(_EDGES))


def sentences(text: str) -> list[Span]:
    cuts = [0]
    for stop in [*(found.end() for found in _BREAK.finditer(text)), len(text)]:
        for sentence in prose.sentences(text[cuts[-1] : stop]):
            cuts.append(text.index(sentence, cuts[-1]) + len(sentence))
        cuts.append(stop)
    pieces = (
        trim(text, (at, min(at + LONGEST_SENTENCE, end)))
        for start, end in pairwise(cuts)
        for at in range(start, end, LONGEST_SENTENCE)
    )
    return [(start, end) for start, end in pieces if start < end]
