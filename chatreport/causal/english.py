"""English rules. A span is all of its side of the sentence without the cue, as FinCausal marks them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from chatreport.causal.cues import cue
from chatreport.causal.spans import Pair, Span, trim

_STATEMENT = re.compile(r";\s|,\s(?:and|while|whereas|but)\s")
_COMMA = re.compile(r",\s(?:then\s)?(?!\d{4}\b)")
_LEAD_IN = re.compile(r"(?:(?:However|Additionally|Also|But|And|So|Meanwhile|In addition|For example),?\s)?")
_PARTICIPLE = re.compile(
    r",\s(?=(?!(?:includ|exclud|accord|dur|say|add|not|compar|beginn|start|us)ing)[a-z]{2,}ing\s(?!and\b))"
    r"|,\s(?=which\s(?:will|would|could|has|\w+ed)\s)"
)
_FIGURE = re.compile(r"[$£€₹¥]\s?\.?\d|\d\s?(?:%|per\s?cent|[mb]illion|trillion|crore|bn|basis points|bps)|\d\.\d\d")
_SHORT_TEXT = 4  # sentences


def pairs(text: str, sentence: Span, previous: Span | None) -> list[Pair]:
    """The pairs of one sentence: by its sure cues, or else by the first weak one."""
    if pair := _leans_on_previous(text, sentence, previous):
        return [pair]
    found = [pair for part in _statements(text, sentence) if (pair := _by_sure_cue(text, part, sentence, previous))]
    return found or [pair for pair in [_by_weak_cue(text, sentence)] if pair]


def with_implied(text: str, sentences: list[Span], found: list[Pair]) -> list[Pair]:
    """In a short text with no sure cue, a sentence with a figure is read as following from the first."""
    if not 2 <= len(sentences) <= _SHORT_TEXT or any(not pair.doubtful for pair in found):
        return found
    first, *rest = sentences
    if any(pair.sentence_at == first and _FIGURE.search(pair.effect) for pair in found):
        return found[:1]
    outcomes = [later for later in rest if _FIGURE.search(text, *later)]
    implied = [pair for later in outcomes[:1] if (pair := Pair.at(text, first, later, first, "", doubtful=True))]
    return implied or found


def _leans_on_previous(text: str, sentence: Span, previous: Span | None) -> Pair | None:
    if not previous:
        return None
    if found := cue("en", "follows_from_previous").match(text, *sentence):
        return Pair.at(text, previous, sentence, sentence, found[0])
    if found := cue("en", "explains_previous").match(text, *sentence):
        return Pair.at(text, (found.end(), sentence[1]), previous, sentence, found[0])
    return None


def _statements(text: str, sentence: Span) -> Iterator[Span]:
    """Cut a sentence that explains two things: "Sales rose due to X, while costs fell due to Y"."""
    start, end = sentence
    for left, right in pairwise(cue("en", "cause_follows").finditer(text, start, end)):
        joints = list(_STATEMENT.finditer(text, left.end(), right.start()))
        if joints and len(text[slice(*_bare(text, (joints[-1].end(), right.start())))].split()) > 2:
            yield start, joints[-1].start()
            start = joints[-1].end()
    yield start, end


def _by_sure_cue(text: str, part: Span, sentence: Span, previous: Span | None) -> Pair | None:
    start, end = part
    if not (found := cue("en", "cause_follows", "effect_follows", "acts_on").search(text, start, end)):
        return None
    before, after = _bare(text, (start, found.start())), (found.end(), end)
    if not cue("en", "cause_follows").match(text, found.start(), end):
        acts = cue("en", "acts_on").fullmatch(found[0])
        return Pair.at(text, before, (found.start(), end) if acts else after, sentence, found[0])
    if _opening(text, part) == found.start():
        return _fronted(text, after, sentence, found[0], doubtful=False)
    if previous and (before[0] == before[1] or cue("en", "points_back").fullmatch(text, *before)):
        before = previous
    return Pair.at(text, after, before, sentence, found[0])


def _by_weak_cue(text: str, sentence: Span) -> Pair | None:
    start, end = sentence
    opening = cue("en", "opens_with_cause").match(text, _opening(text, sentence), end)
    if opening and (pair := _fronted(text, (opening.start(), end), sentence, opening[0], doubtful=True)):
        return pair
    if found := cue("en", "weak_effect_follows").search(text, start, end) or _PARTICIPLE.search(text, start, end):
        return Pair.at(text, (start, found.start()), (found.end(), end), sentence, found[0], doubtful=True)
    if found := cue("en", "weak_cause_follows").search(text, start + 1, end):
        return Pair.at(text, (found.end(), end), (start, found.start()), sentence, found[0], doubtful=True)
    return None


def _opening(text: str, part: Span) -> int:
    """Where the statement proper begins, after "However," and its like."""
    lead = _LEAD_IN.match(text, *part)
    return lead.end() if lead else part[0]


def _fronted(text: str, rest: Span, sentence: Span, words: str, doubtful: bool) -> Pair | None:
    """Split "Because of CAUSE, EFFECT" at the comma, passing over the commas of a list."""
    commas = list(_COMMA.finditer(text, *rest))
    closing = [at for at, comma in enumerate(commas[:4]) if text.startswith(("and ", "or "), comma.end())]
    if not commas:
        return None
    comma = commas[closing[0] + 1] if closing and closing[0] + 1 < len(commas) else commas[0]
    return Pair.at(text, (rest[0], comma.start()), (comma.end(), rest[1]), sentence, words, doubtful)


@cache
def _trailing_filler() -> re.Pattern[str]:
    return re.compile(rf"(?:{cue('en', 'filler').pattern}[\s,]*){{1,6}}$", re.IGNORECASE)


def _bare(text: str, span: Span) -> Span:
    """The span without the "which was primarily" that leads up to a cue."""
    filler = _trailing_filler().search(text, max(span[0], span[1] - 60), span[1])
    return trim(text, (span[0], filler.start() if filler else span[1]))
