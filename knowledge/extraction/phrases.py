"""Just enough English grammar for events: words sorted into nouns, directions and the rest."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from chatreport.causal.cues import move
from knowledge.extraction.events import fold, subjects, words

LONGEST_NAME = 7  # words
_WORD = re.compile(r"[\w&][\w&/'’+-]*(?:\.\w+)*|[,;:#]")


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    kind: Literal["noun", "move", "stop"]
    topic: str = ""


def tokens(text: str) -> list[Token]:
    """A known subject is one token, whatever small words its name holds. Dates and figures become "#"."""
    found = _WORD.findall(words("en", "noise").sub(" # ", text))
    folded = [fold(word) for word in found]
    read: list[Token] = []
    at = 0
    while at < len(found):
        size, topic = _known_at(folded, at)
        word = " ".join(found[at : at + size])
        if topic or _in_a_name(found, at):
            read.append(Token(word, "noun", topic))
        elif move("en").fullmatch(word):
            read.append(Token(word, "move"))
        elif not words("en", "filler").fullmatch(word):
            verb = re.fullmatch("[a-z]{3,}ed", word) and read and read[-1].kind == "noun"
            read.append(
                Token(word, "stop" if verb or word in set(",;:#") or words("en", "stop").fullmatch(word) else "noun")
            )
        at += size
    return read


def noun_phrases(read: list[Token]) -> list[slice]:
    found: list[slice] = []
    for at, token in enumerate(read):
        if token.kind != "noun":
            continue
        if found and found[-1].stop == at:
            found[-1] = slice(found[-1].start, at + 1)
        elif token.text != "and":
            found.append(slice(at, at + 1))
    return found


def name(read: list[Token]) -> str:
    joined = " ".join(token.text for token in read[:LONGEST_NAME])
    return re.sub(r"\s*\band$|['’]s$", "", joined).replace(" ,", ",")


@cache
def _longest_subject() -> int:
    return max(len(subject.split()) for subject in subjects("en")) + 1  # room for a comma


def _known_at(folded: list[str], at: int) -> tuple[int, str]:
    for size in range(min(_longest_subject(), len(folded) - at), 0, -1):
        window = folded[at : at + size]
        if window[0] and window[-1] and (topic := subjects("en").get(" ".join(filter(None, window)))):
            return size, topic
    return 1, ""


def _in_a_name(found: list[str], at: int) -> bool:
    """The small words of "Greater China", "Rest of Asia" and "Wearables, Home and Accessories"."""
    word, after = found[at], [*found[at + 1 : at + 3], "", ""]
    if not after[0].istitle():
        return False
    if word in ("of", ","):
        opens = at == 1 and found[0].istitle() and fold(found[0]) not in subjects("en")
        return opens and not move("en").fullmatch(found[0]) and (word == "of" or after[1] == "and")
    return word.istitle() and bool(words("en", "begins_names").fullmatch(word))
