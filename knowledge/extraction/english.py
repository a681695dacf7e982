"""Events in English: the first noun phrase of a clause, and the direction word before or after it."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from chatreport.causal.cues import cue, move
from chatreport.ledger.metrics import vocabulary
from knowledge.extraction.events import Event, direction_of, fold, make, subjects, words

LONGEST_SUBJECT = 7  # words
_WORD = re.compile(r"[\w&][\w&/'’+-]*(?:\.\w+)*|[,;:#]|&")
_CLAUSE = re.compile(r";|,? (?:while|whereas|but|as well as|along with|coupled with|combined with) |, and ")
_INTRO = re.compile(r"\s*(?:In|For|Within|At|Turning to|On) ([^,]{2,50}),")
_SHARE_OF_REVENUE = re.compile(r",? (?:\()?as a percent(?:age)? of (?:total |net )*(?:sales|revenues?)\)?,?", re.I)
_IN_MONEY = re.compile(r"gross margin (?:was|of|\w+ed|rose|fell|grew)(?: by)? \$", re.IGNORECASE)
_COMPLEMENT = {"of", "from", "for", "in"}


@dataclass
class _Token:
    text: str
    kind: Literal["noun", "move", "stop"]
    topic: str = ""


def effects(span: str, hint: str = "") -> list[Event]:
    """What the span says happened: the event of its last clause that has one of its own."""
    intro = _INTRO.match(span)
    scope = _scope(intro[1]) if intro else ""
    found = [_event(clause, hint, scope) for clause in _CLAUSE.split(span[intro.end() :] if intro else span)]
    events = [event for event in found if event and (event.topic or event.direction != "none")]
    return [max(reversed(events), key=lambda event: (bool(event.topic), event.direction != "none"))] if events else []


def causes(span: str) -> list[Event]:
    """One event for each item of a list of causes."""
    found: list[Event] = []
    for clause in _CLAUSE.split(span):
        shared = ""  # "favourable mix and leverage"
        for item in _items(_tokens(clause)):
            event = _read(item, shared)
            shared = item[0].text if item[0].kind == "move" and item[-1].topic else ""
            found += [event] if event else []
    return found


@cache
def _longest_name() -> int:
    return max(len(name.split()) for name in subjects("en"))


def _tokens(text: str) -> list[_Token]:
    """Words by kind. A known subject is one token, whatever small words its name holds."""
    found = _WORD.findall(words("en", "noise").sub(" # ", text))
    folded = [fold(word) for word in found]
    tokens: list[_Token] = []
    at = 0
    while at < len(found):
        size, topic = _known_at(folded, at)
        word = " ".join(found[at : at + size])
        at += size
        if topic:
            tokens.append(_Token(word, "noun", topic))
        elif move("en").fullmatch(word):
            tokens.append(_Token(word, "move"))
        elif not words("en", "filler").fullmatch(word):
            verb = word.islower() and word.endswith("ed") and "-" not in word and tokens and tokens[-1].kind == "noun"
            stops = verb or word in ",;:#" or words("en", "stop").fullmatch(word)
            tokens.append(_Token(word, "stop" if stops else "noun"))
    return tokens


def _known_at(folded: list[str], at: int) -> tuple[int, str]:
    for size in range(min(_longest_name() + 1, len(folded) - at), 0, -1):
        window = folded[at : at + size]
        if window[0] and window[-1] and (topic := subjects("en").get(" ".join(filter(None, window)))):
            return size, topic
    return 1, ""


def _items(tokens: list[_Token]) -> list[list[_Token]]:
    """Cut a list at its commas, and at an "and" that joins two causes, not two names."""
    items: list[list[_Token]] = [[]]
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        joins = token.text == "and" and before and after and (before.topic or after.kind == "move")
        if joins or token.text == ",":
            items.append([])
        else:
            items[-1].append(token)
    first, *rest = items
    asides = {"including", "which", "such", "with", "particularly", "especially", "compared"}
    ends = next((at for at, item in enumerate(rest) if item and item[0].text in asides), len(rest))
    return [item for item in [first, *(item for item in rest[:ends] if item and item[0].kind != "stop")] if item]


def _phrases(tokens: list[_Token]) -> list[range]:
    """Runs of nouns."""
    found: list[range] = []
    for at, token in enumerate(tokens):
        continues = found and found[-1].stop == at
        if token.kind == "noun" and continues:
            found[-1] = range(found[-1].start, at + 1)
        elif token.kind == "noun" and token.text != "and":
            found.append(range(at, at + 1))
    return found


def _name(tokens: list[_Token]) -> str:
    return re.sub(r"\s*\band$|['’]s$", "", " ".join(token.text for token in tokens[:LONGEST_SUBJECT]))


def _scope(intro: str) -> str:
    """The segment that "In Azure, ..." puts a sentence in."""
    tokens = _tokens(intro)
    named = all(token.kind == "noun" and not token.topic for token in tokens)
    return _name(tokens) if named and not words("en", "no_scope").search(intro) else ""


def _event(clause: str, hint: str, scope: str) -> Event | None:
    plain = _SHARE_OF_REVENUE.sub(" ", clause)
    event = _read(_tokens(plain), hint, scope)
    if event and event.metric == "gross_margin" and _IN_MONEY.search(clause):
        return make("en", event.qualifier, "gross_profit", event.direction)
    if event and plain != clause and event.metric != "gross_margin":
        ratios = [metric.id for metric in vocabulary().values() if f"{event.metric} / revenue" in metric.formulas]
        qualifier, topic = (event.qualifier, ratios[0]) if ratios else (event.subject, "expense_ratio")
        return make("en", qualifier, topic, event.direction)
    return event


def _head(phrase: list[_Token]) -> int | None:
    """Where the phrase's known subject is, if the phrase is about it: "revenue growth", not "revenue recognition"."""
    tails = [at for at, token in enumerate(phrase) if at and words("en", "tail").fullmatch(token.text)]
    last = len(phrase) - 1 - (phrase[-1].text == "and")
    if last in tails and phrase[last - 1].topic in vocabulary():
        return last - 1
    return last if phrase[last].topic else None


def _read(tokens: list[_Token], hint: str, scope: str = "") -> Event | None:
    if not (phrases := _phrases(tokens)):
        return None
    chosen = phrases[0]
    if any(token.text.lower() in ("we", "it", "they") for token in tokens[: chosen.start]):
        chosen = next((span for span in phrases if _head(tokens[span.start : span.stop]) is not None), chosen)
    phrase = tokens[chosen.start : chosen.stop]
    word = _move(tokens, chosen) or hint
    following = next((span for span in phrases if span.start == chosen.stop + 1), None)
    joint = tokens[chosen.stop].text if following else ""
    complement = _name(tokens[following.start : following.stop]) if following and joint in _COMPLEMENT else ""
    if (head := _head(phrase)) is None:
        subject = " ".join(filter(None, (_name(phrase), complement and joint, complement)))
        return make("en", subject, "", direction_of("en", word, ""))
    topic = phrase[head].topic
    return make("en", _name(phrase[:head]) or complement or scope, topic, direction_of("en", word, topic))


def _move(tokens: list[_Token], subject: range) -> str:
    """The direction word just before the subject ("higher X", "a decline in X"), or else the first after it."""
    before = [token for token in tokens[max(0, subject.start - 3) : subject.start] if token.text != "#"]
    if before and before[-1].text in ("in", "of", "on", "to"):
        before.pop()
    after = [token.text for token in tokens[subject.stop :] if token.kind == "move"]
    if before and before[-1].kind == "move":
        return before[-1].text
    slows = after[:1] == ["growth"] and len(after) > 1 and cue("en", "down").fullmatch(after[1])
    return "" if slows or not after else after[0]
