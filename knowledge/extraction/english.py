"""Events in English: the first noun phrase of a clause, and the direction word before or after it."""

import re

from chatreport.causal.cues import cue, move
from chatreport.ledger.metrics import vocabulary
from knowledge.extraction.events import Event, is_burden, make, words
from knowledge.extraction.phrases import LONGEST_NAME, Token, name, noun_phrases, tokens

_CLAUSE = re.compile(r";|\s[–—]\s|,? (?:while|whereas|but|as well as|(?:along|coupled|combined) with) |, and ")
_INTRO = re.compile(r"\s*(?:And |Now )?(?:[Ii]n|[Ff]or|[Ww]ithin|At|Turning to|(Excluding)) ([^,]{2,90}),")
_COMPLEMENT = {"of", "from", "for", "in"}


def effect(span: str, hint: str = "", section: str = "", backwards: bool = False) -> Event | None:
    """What the span says happened: the best known event of its clauses, nearest the cue."""
    intro = _INTRO.match(span)
    scope = "" if words("en", "whole_company").search(span) else (intro and _segment(intro[2])) or _section(section)
    scope = "adjusted" if intro and intro[1] else scope
    span = span[intro.end() :] if intro else span
    clauses = _CLAUSE.split(span)
    spare = move("en").search(clauses[-1]) if len(clauses) > 1 and not noun_phrases(tokens(clauses[-1])) else None
    found = [_event(clause, spare[0] if spare else hint, scope) for clause in clauses]
    events = [event for event in found if event and (event.topic or event.direction != "none")]
    events = [event for event in events if not words("en", "vacant").fullmatch(event.subject)]
    return max(events[::-1] if backwards else events, key=Event.weight, default=None)


def causes(span: str, backwards: bool = False) -> list[Event]:
    """One event for each item of a list of causes or, failing that, the span's first words."""
    found = []
    for clause in _CLAUSE.split(span):
        shared = ""  # "favourable mix and leverage"
        for item in _items(tokens(words("en", "aside").split(cue("en", "cause_follows").split(clause)[0])[0])):
            found.append(_read(item, shared if len(item) == 1 or item[-1].topic else ""))
            shared = item[0].text if item[0].kind == "move" and item[-1].topic else ""
    named = [event for event in found if event and not words("en", "vacant").fullmatch(event.subject)]
    opening = " ".join(span.partition(",")[0].split()[:LONGEST_NAME]).strip(".;:")
    return named or ([make("en", opening, "", "")] if any(map(str.isalpha, opening)) else [])


def _items(read: list[Token]) -> list[list[Token]]:
    """Cut a list at its commas, and at an "and" that joins two causes, not two names."""
    items: list[list[Token]] = [[]]
    for at, token in enumerate(read):
        joins = token.text == "and" and 0 < at < len(read) - 1 and (read[at - 1].topic or read[at + 1].kind == "move")
        if joins or (token.text, token.kind) == (",", "stop"):
            items.append([])
        else:
            items[-1].append(token)
    return [item for at, item in enumerate(items) if item and (not at or item[0].kind != "stop" or item[0].text == "#")]


def _segment(intro: str) -> str:
    """The segment that "In Azure, ..." puts a sentence in."""
    read = tokens(intro)
    named = all(token.kind == "noun" and not token.topic for token in read)
    return name(read) if named and not words("en", "no_segment").search(intro) else ""


def _section(opener: str) -> str:
    """The segment that "Now to Gaming." or "Retail Banking reported" has put the rest of a paragraph in."""
    return _segment(words("en", "section_words").sub("", opener))


def _event(clause: str, hint: str, scope: str) -> Event | None:
    plain = words("en", "share_of_revenue").sub(" ", clause)
    event = _read(tokens(plain), hint, scope or ("segment" if "of segment" in clause else ""))
    if not event or event.metric == "gross_margin":
        in_money = event and words("en", "margin_in_money").search(clause)
        return make("en", event.qualifier, "gross_profit", event.direction) if event and in_money else event
    if plain != clause:
        ratios = [metric.id for metric in vocabulary().values() if f"{event.metric} / revenue" in metric.formulas]
        qualifier, topic = (event.qualifier, ratios[0]) if ratios else (f"{event.subject} ratio", "")
        return make("en", qualifier, topic, event.direction)
    return event


def _head(phrase: list[Token]) -> int | None:
    """Where the phrase's known subject is, if the phrase is about it: "revenue growth", not "revenue recognition"."""
    last = len(phrase) - 1 - (phrase[-1].text == "and")
    before = phrase[last - 1].topic if last else ""
    kinds = ("tail", "tail_of_burden") if is_burden(before) else ("tail",)
    if before in vocabulary() and words("en", *kinds).fullmatch(phrase[last].text):
        return last - 1
    return last if phrase[last].topic else None


def _read(read: list[Token], hint: str, scope: str = "") -> Event | None:
    if not (phrases := noun_phrases(read)):
        return None
    chosen = phrases[0]
    if any(token.text.lower() in ("we", "it", "they") for token in read[: chosen.start]):
        chosen = next((span for span in phrases if _head(read[span]) is not None), chosen)
    phrase, word = read[chosen], _move(read, chosen)
    if word is None:
        return None
    following = next((span for span in phrases if span.start == chosen.stop + 1), None)
    joint = read[chosen.stop].text if following and read[chosen.stop].text in _COMPLEMENT else ""
    complement = name(read[following]) if following and joint else ""
    said = " ".join(filter(None, (name(phrase), joint, complement)))
    if (head := _head(phrase)) is None:
        return make("en", said, "", word or hint)
    start = max((at + 1 for at in range(1, head) if phrase[at].text == "and" and phrase[at - 1].topic), default=0)
    event = make("en", name(phrase[start:head]) or complement or scope, phrase[head].topic, word or hint, said)
    slows = [token.text.lower() for token in read[chosen.stop : chosen.stop + 1]] == [
        "growth"
    ] and event.direction == "down"
    return make("en", f"{event.subject} growth", "", word) if slows else event


def _move(read: list[Token], subject: slice) -> str | None:
    """The direction word just before the subject ("a decline in X") or the first after it; None if it is denied."""
    before = [token for token in read[: subject.start] if token.text != "#"]
    while before and before[-1].text in ("in", "of", "on", "to", "across"):
        before.pop()
    if before and before[-1].kind == "move":
        return before[-1].text
    after = [at for at in range(subject.stop, len(read)) if read[at].kind == "move"]
    if after[1:] and after[0] == subject.stop and read[after[0]].text == "growth":
        after.pop(0)  # "growth slowed"
    if not after:
        return ""
    denied = any(token.text in ("not", "no", "never") for token in read[subject.stop : after[0]])
    return None if denied else read[after[0]].text
