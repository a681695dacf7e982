"""Events in Chinese: a clause is a subject, then a direction, among dates, figures and adverbs."""

import re
from functools import cache

from chatreport.causal.cues import move
from knowledge.extraction.events import Event, direction_of, make, subjects, table, words

LONGEST_SUBJECT = 12
_CLAUSE = re.compile(r"[，,;；。:：]|叠加|加之|以及")
_LIST = re.compile(r"、|(?<![饱中])和|(?<![普涉不])及|(?<!参)与|且")


def effects(span: str, hint: str = "") -> list[Event]:
    """What the span says happened: its first event that has a direction or a known subject."""
    return [event for event in _events(span, hint) if event.topic or event.direction != "none"][:1]


def causes(span: str) -> list[Event]:
    return _events(span)


@cache
def _shorthand() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), spelt) for pattern, spelt in table()["zh"]["shorthand"].items()]


@cache
def _known() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(subjects("zh"), key=len, reverse=True))), re.IGNORECASE)


def _events(span: str, hint: str = "") -> list[Event]:
    for pattern, spelt in _shorthand():
        span = pattern.sub(spelt, span)
    found: list[Event] = []
    waiting = ""  # 毛利率为30%，同比下降2个百分点: the direction comes a clause after its subject
    for clause in _clauses(words("zh", "noise").sub("", span)):
        way = _move(clause)
        if not way:
            waiting = clause
            event = _event(clause, hint)
        elif _clean(before := clause[: way.start()]):
            event = _event(before, way[0])
        elif _known().search(after := clause[way.end() :]) or not waiting:
            event = _event(after, way[0])
        else:
            found = found[:-1] if found and found[-1] == _event(waiting, hint) else found
            event = _event(waiting, way[0])
        found += [event] if event else []
    return found


def _clauses(span: str) -> list[str]:
    """Clauses, and the items of a list where each has its own direction."""
    found = []
    for clause in _CLAUSE.split(span):
        start = 0
        for joint in _LIST.finditer(clause):
            if move("zh").search(clause, start, joint.start()):
                found.append(clause[start : joint.start()])
                start = joint.end()
        found.append(clause[start:])
    return [clause for clause in found if clause.strip()]


def _move(clause: str) -> re.Match[str] | None:
    """The clause's direction: the first after a known subject, else the first. 增长放缓 is a slowing."""
    skipped = [found.span() for found in words("zh", "growth").finditer(clause)]
    skipped += [found.span() for found in _known().finditer(clause)]
    found = [m for m in move("zh").finditer(clause) if not any(a <= m.start() < b for a, b in skipped)]
    known = _known().search(clause)
    return next((way for way in found if known and way.start() >= known.end()), found[0] if found else None)


def _clean(text: str) -> str:
    """What follows the last conjunction or verb of saying, without particles."""
    pieces = (words("zh", "filler").sub("", piece) for piece in reversed(words("zh", "stop").split(text)))
    return next((piece for piece in pieces if re.search(r"[^\W\d]", piece)), "").strip("-.+/%")


def _event(text: str, word: str) -> Event | None:
    known = [found for found in _known().finditer(text) if len(_clean(text[found.end() :])) <= (2 if word else 0)]
    if not known:
        subject = _clean(text)
        fits = 2 <= len(subject) <= LONGEST_SUBJECT
        return make("zh", subject, "", direction_of("zh", word, "")) if fits else None
    topic = subjects("zh")[known[-1][0].casefold()]
    qualifier = _qualifier(text[: known[-1].start()], topic)
    if len(qualifier) > LONGEST_SUBJECT:
        return None
    event = make("zh", qualifier, topic, direction_of("zh", word, topic))
    if words("zh", "growth").search(text, known[-1].end()):  # slower growth is not a fall
        return make("zh", event.subject + "增速", "", event.direction)
    return event


def _qualifier(before: str, topic: str) -> str:
    before = move("zh").split(words("zh", "stop").split(before)[-1])[-1]
    qualifier = _clean(before)
    if make("zh", "", topic, "none").metric:  # 行业收入 and 国内收入 are not the company's revenue
        return qualifier if qualifier.endswith("行业") else words("zh", "generic").sub("", qualifier)
    return words("zh", "generic").sub("", words("zh", "generic_for_topics").sub("", qualifier))
