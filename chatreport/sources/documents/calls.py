"""Transcripts: who speaks, and whether for the company."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from chatreport.sources.documents.blocks import Block
from chatreport.sources.documents.prose import Excerpt, cut, substantial
from chatreport.sources.documents.wording import pattern

_NAME = r"(?P<name>[A-Z][\w.'’-]*(?: (?:[A-Z][\w.'’-]*|van|von|de|der)){0,4}|[\u4e00-\u9fff]{1,8})"
_ROLE = r"(?:(?:,| --?| [–—]) (?P<role>[^:]{2,100})| ?[(（](?P<aside>[^)）]{2,100})[)）])?"
_INLINE = re.compile(rf"{_NAME}{_ROLE} ?[:：] ?(?P<said>.*)")
_ALONE = re.compile(rf"{_NAME}{_ROLE}")
OPENING = 3000  # characters within which a mention of questions is only the agenda


@dataclass
class Turn:
    name: str
    role: str = ""
    said: list[Block] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(block.text for block in self.said)


def turns(blocks: list[Block]) -> list[Turn]:
    """Each speaker's turn, or nothing if the text is not a conversation."""
    paragraphs = [block for block in blocks if block.text]
    found = max(list(_inline(paragraphs)), list(_headed(paragraphs)), key=len)
    found = [turn for turn in found if turn.said]
    counts = Counter(turn.name for turn in found)
    spoken = sum(len(turn.text) for turn in found)
    conversation = len(counts) > 1 and len(found) > max(len(counts), 3)
    return found if conversation and spoken * 2 > sum(len(block.text) for block in paragraphs) else []


def _inline(paragraphs: list[Block]) -> Iterator[Turn]:
    """Turns written as "Name: words"."""
    turn = Turn("")
    for block in paragraphs:
        if (opens := _INLINE.fullmatch(block.text)) and (
            not opens["role"] or _is_role(opens["role"]) or opens["name"].isupper()
        ):
            turn = Turn(opens["name"], opens["role"] or opens["aside"] or "")
            yield turn
            block = Block("paragraph", opens["said"], block.page)
        turn.said.append(block)


def _headed(paragraphs: list[Block]) -> Iterator[Turn]:
    """Turns that open with the name on a line of its own, and the role beside or below it."""
    seen, turn = Counter(block.text for block in paragraphs), Turn("")
    for block, following in pairwise([*paragraphs, Block("paragraph")]):
        opens = _ALONE.fullmatch(block.text) if block.text[-1] not in ".?!" else None
        role = (opens["role"] or opens["aside"] or "") if opens else ""
        if not turn.said and not turn.role and turn.name and _is_role(block.text):
            turn.role = block.text
        elif opens and (_is_role(role) or (not role and (seen[block.text] > 1 or _is_role(following.text)))):
            turn = Turn(opens["name"], role)
            yield turn
        elif (inline := _INLINE.fullmatch(block.text)) and pattern("operator").match(inline["name"]):
            turn = Turn(inline["name"], said=[Block("paragraph", inline["said"])])
            yield turn
        else:
            turn.said.append(block)


def _is_role(text: str) -> bool:
    return len(text) < 120 and bool(pattern("role").search(text)) and not re.search(r"[a-z]{4}[.?]$", text)


def spoken(call: list[Turn]) -> list[Excerpt]:
    """What was said, less the operator's lines. Whoever is first heard of during the questions is an outsider."""
    operators = {turn.name for turn in call if any(map(pattern("operator").search, (turn.name, turn.text[:200])))}
    prepared = " ".join(f"{turn.name} {turn.text}" for turn in call[: _first_question(call, operators)])
    introduced = set(re.findall(r"\w+", prepared.lower()))
    roles = {turn.name: turn.role for turn in call if turn.role}
    found = []
    for turn in (turn for turn in call if turn.name not in operators):
        role = roles.get(turn.name, "")
        known = _is_role(role) or re.findall(r"\w+", turn.name.lower())[-1] in introduced or turn.name in ("A", "答")
        outsider = any(map(pattern("outsider").search, (turn.name, role))) or not known
        name = turn.name.title() if turn.name.isupper() else turn.name
        for block in turn.said:
            place = f"p. {block.page}, {name}" if block.page else name
            found += [Excerpt(text, place, outsider) for text in cut(block.text) if substantial(text)]
    return found


def _first_question(call: list[Turn], operators: set[str]) -> int:
    heard = 0
    for at, turn in enumerate(call):
        asks = at > 1 and call[at - 1].name in operators and "?" in turn.text and len(turn.text) < OPENING
        if asks or (heard > OPENING and pattern("questions_begin").search(turn.text[:200])):
            return at - asks  # before the operator names whoever asks
        heard += len(turn.text)
        if heard > OPENING and pattern("questions_begin").search(turn.text[-200:]):
            return at + 1
    return len(call)
