"""Events in Chinese: a clause is a subject, then a direction, among dates, figures and adverbs."""

import re
from collections.abc import Iterator
from functools import cache

from chatreport.causal.cues import move
from knowledge.extraction.events import Event, make, subjects, table, words

LONGEST_SUBJECT = 12
_CLAUSE = re.compile(r"[，,;；。:：\n]|叠加|加之|以及")
_LIST = re.compile(r"、|(?<![饱中])和|(?<![普涉不])及|(?<!参)与|且")


def effect(span: str, hint: str = "", section: str = "", backwards: bool = False) -> Event | None:
    """What the span says happened: of its two events nearest the cue, the better known."""
    events = [event for _, event in _events(span, hint) if event.topic or event.direction != "none"]
    return max((events[::-1] if backwards else events)[:2], key=Event.weight, default=None)


def causes(span: str, backwards: bool = False) -> list[Event]:
    """The events of the clause beside the cue, and those further off that are a known subject moving."""
    events = list(_events(span))
    nearest = max((clause for clause, _ in events), default=0) if backwards else 0
    return [
        event
        for clause, event in events
        if (clause == nearest and not event.metric) or (event.topic and event.direction != "none")
    ]


@cache
def _shorthand() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), spelt) for pattern, spelt in table()["zh"]["shorthand"].items()]


@cache
def _known() -> re.Pattern[str]:
    """Every known subject, overlapping ones too: 销售费用率 holds both 销售费用 and 费用率."""
    names = sorted(filter(None, subjects("zh")), key=len, reverse=True)
    return re.compile(f"(?=({'|'.join(map(re.escape, names))}))", re.IGNORECASE)


def _events(span: str, hint: str = "") -> Iterator[tuple[int, Event]]:
    """Each event, with the number of its clause."""
    for pattern, spelt in _shorthand():
        span = pattern.sub(spelt, span)
    clauses = _clauses(words("zh", "noise").sub("", span))
    moves = [_move(clause) for _, clause in clauses]
    for at, ((number, clause), way) in enumerate(zip(clauses, moves, strict=True)):
        if not way:  # 毛利率为30%，同比下降2个百分点: the direction may come a clause after its subject
            later = moves[at + 1] if at + 1 < len(moves) else None
            event = _event(clause, later[0]) if later and _stands_alone(later) else _event(clause, "", hint)
        elif _stands_alone(way) or _denied(way):
            event = None
        elif _clean(before := clause[: way.start()]):
            event = _event(before, way[0])
        else:
            event = _event(clause[way.end() :], way[0])
        if event:
            yield number, event


def _denied(way: re.Match[str]) -> bool:
    """没有下降 and 下降空间有限 are no fall."""
    clause = way.string
    return bool(
        words("zh", "unmoved").search(clause, 0, way.start()) or words("zh", "stalled").match(clause, way.end())
    )


def _stands_alone(way: re.Match[str]) -> bool:
    return not _clean(way.string[: way.start()]) and len(_clean(way.string[way.end() :])) < 2


def _clauses(span: str) -> list[tuple[int, str]]:
    """Numbered clauses, cut further where each item of a list has its own direction."""
    found = []
    for number, clause in enumerate(part for part in _CLAUSE.split(span) if _clean(part)):
        start = 0
        for joint in _LIST.finditer(clause):
            if move("zh").search(clause, start, joint.start()):
                found.append((number, clause[start : joint.start()]))
                start = joint.end()
        found.append((number, clause[start:]))
    return found


def _move(clause: str) -> re.Match[str] | None:
    """The clause's direction: the first after a known subject, else the first. 增长放缓 is a slowing."""
    known = [found.span(1) for found in _known().finditer(clause)]
    skipped = known + [found.span() for found in words("zh", "growth").finditer(clause)]
    found = [way for way in move("zh").finditer(clause) if not any(a <= way.start() < b for a, b in skipped)]
    return next((way for way in found if known and way.start() >= known[0][1]), found[0] if found else None)


def _clean(text: str) -> str:
    """What follows the last conjunction or verb of saying, without particles."""
    pieces = (words("zh", "filler").sub("", piece) for piece in reversed(words("zh", "stop").split(text)))
    return next((piece for piece in pieces if re.search(r"[^\W\d]", piece)), "").strip("-.+/%()（）")


def _event(text: str, word: str, hint: str = "") -> Event | None:
    last = max(_known().finditer(text), key=lambda found: found.end(1), default=None)
    if not last or len(_clean(text[last.end(1) :])) > (2 if word else 0):
        subject = _clean(text)
        fits = 2 <= len(subject) <= LONGEST_SUBJECT and not words("zh", "vacant").fullmatch(subject)
        return make("zh", subject, "", word) if fits else None
    topic = subjects("zh")[last[1].casefold()]
    qualifier = _qualifier(text[: last.start()], topic)
    if len(qualifier) > LONGEST_SUBJECT:
        return None
    event = make("zh", qualifier, topic, word or hint)
    if words("zh", "growth").search(text, last.end(1)):  # slower growth is not a fall
        return make("zh", event.subject + "增速", "", word)
    return make("zh", event.subject, "", word) if "预期" in word else event  # nor is a miss


def _qualifier(before: str, topic: str) -> str:
    qualifier = _clean(move("zh").split(words("zh", "stop").split(before)[-1])[-1])
    if make("zh", "", topic, "").metric:  # 行业收入 and 国内收入 are not the company's revenue
        return qualifier if qualifier.endswith("行业") else words("zh", "generic").sub("", qualifier)
    return words("zh", "generic").sub("", words("zh", "generic_for_topics").sub("", qualifier))
