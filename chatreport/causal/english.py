"""English rules. A span is all of its side of the sentence without the cue, as FinCausal marks them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from chatreport.causal.cues import cue, move
from chatreport.causal.spans import Pair, Span, trim

_STATEMENT = re.compile(r";\s|,\s(?:and|while|whereas|but)\s")
_COMMA = re.compile(r",\s(?:then\s)?(?!\d{4}\b)")
_LEAD_IN = re.compile(r"(?:(?:However|Additionally|Also|But|And|So|Meanwhile|In addition|For example),?\s)?")
_PARTICIPLE = re.compile(
    r",\s(?=(?!(?:includ|exclud|accord|dur|say|add|not|compar|beginn|start|us)ing)[a-z]{2,}ing\s(?!and\b))"
    r"|,\s(?=which\s(?:will|would|could|has|\w+ed)\s)"
)
_FIGURE = re.compile(
    r"[$£€₹¥]\s?\.?\d|\d\s?(?:%|per\s?cent|[mb]illion|trillion|crore|bn|basis points|bps)|\d\.\d\d"
    r"|\d,\d{3}|\b[mb]illion\b|\bRs\.? ?\d"
)
_SHORT_TEXT = 4  # sentences


def pairs(text: str, sentence: Span, previous: Span | None) -> list[Pair]:
    """The pairs of one sentence: by its sure cues, or else by the first weak one."""
    if pair := _leans_on_previous(text, sentence, previous):
        return [pair]
    found = [pair for part in _statements(text, sentence) if (pair := _by_sure_cue(text, part, sentence, previous))]
    weak = None if found else _by_weak_cue(text, sentence)
    return [weak] if weak and (_FIGURE.search(text, *sentence) or _both_move(weak)) else found


def with_implied(text: str, sentences: list[Span], found: list[Pair]) -> list[Pair]:
    """A short text with no sure cue has one story to tell: settle on its likeliest reading."""
    if not sentences or len(sentences) > _SHORT_TEXT:
        return found
    if any(not pair.doubtful for pair in found):
        return [pair for pair in found if not pair.doubtful or _both_move(pair)]
    cued = [pair for pair in found if _both_move(pair) or pair.sentence_at == sentences[0]]
    guessed = [pair for sentence in sentences if (pair := _by_figure(text, sentence))]
    return cued[:1] or _by_order(text, sentences) or (found + guessed)[:1]


def _both_move(pair: Pair) -> bool:
    return all(move("en").search(side) for side in (pair.cause, pair.effect))


def _by_order(text: str, sentences: list[Span]) -> list[Pair]:
    """Something is done, and then a figure is given."""
    first, *rest = sentences
    if cue("en", "only_reports").search(text, *first):
        return []
    outcomes = [later for later in rest if _FIGURE.search(text, *later)]
    spans = [(first, later) for later in outcomes]
    return [pair for cause, effect in spans if (pair := Pair.at(text, cause, effect, cause, "", doubtful=True))]


def _by_figure(text: str, sentence: Span) -> Pair | None:
    """A figure, and what it is for or where it came from."""
    start, end = sentence
    if not (figure := _FIGURE.search(text, start, end)):
        return None
    if found := cue("en", "effect_may_follow").search(text, start, end):
        return Pair.at(text, (start, found.start()), (found.end(), end), sentence, "", doubtful=True)
    if found := cue("en", "cause_may_follow").search(text, figure.end(), end):
        return Pair.at(text, (found.end(), end), (start, found.start()), sentence, "", doubtful=True)
    return None


def _leans_on_previous(text: str, sentence: Span, previous: Span | None) -> Pair | None:
    if not previous:
        return None
    if found := cue("en", "follows_from_previous").match(text, *sentence):
        return Pair.at(text, previous, sentence, sentence, found[0])
    if found := cue("en", "explains_previous").match(text, *sentence):
        return Pair.at(text, sentence, previous, sentence, found[0])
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
        return Pair.at(text, part, previous, sentence, found[0])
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
