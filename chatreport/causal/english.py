"""English rules. A span is all of its side of the sentence without the cue, as FinCausal marks them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise

from chatreport.causal.cues import cue, move
from chatreport.causal.spans import Pair, Span, trim

_STATEMENT = re.compile(r",\s(?:and|while|whereas|but)\s|;\s(?![\d$]|and\s)")
_COMMA = re.compile(r",\s(?:then\s)?(?!\d{4}\b)")
_LAST_ITEM = re.compile(r"(?:and|or) |(?:[a-z-]+ ){1,2}and (?:[a-z-]+ ){0,2}[a-z-]+,")
_SHORT_TEXT = 4  # sentences


def pairs(text: str, sentence: Span, previous: Span | None) -> list[Pair]:
    """The pairs of one sentence: by its sure cues, or else by a weak one if a figure or two moves bear it out."""
    if pair := _leans_on_previous(text, sentence, previous):
        return [pair]
    found = [pair for part in _statements(text, sentence) if (pair := _by_sure_cue(text, part, sentence, previous))]
    weak = None if found else _by_weak_cue(text, sentence)
    return [weak] if weak and (cue("en", "figure", "quantity").search(text, *sentence) or _both_move(weak)) else found


def settle(text: str, sentences: list[Span], found: list[Pair]) -> list[Pair]:
    """A short text with no sure cue has at most one story to tell: take its likeliest reading."""
    if not sentences or len(sentences) > _SHORT_TEXT:
        return found
    if any(not pair.doubtful for pair in found):
        return [pair for pair in found if not pair.doubtful or move("en").search(pair.effect)]
    cued = [
        pair
        for pair in found
        if _both_move(pair) or (pair.sentence_at == sentences[0] and cue("en", "figure").search(pair.effect))
    ]
    sentences = [one for one in sentences if _tells(text, one)] or sentences[:1]
    guessed = [pair for sentence in sentences if (pair := _by_figure(text, sentence))]
    likeliest = (found + guessed + _told_after(text, sentences))[:1]
    return cued or _by_order(text, sentences) or likeliest or _by_clause(text, sentences)


def _tells(text: str, sentence: Span) -> bool:
    """Not a caption's number, nor a pointer to another page."""
    return len(text[slice(*sentence)].split()) > 3 and not cue("en", "cross_reference").match(text, *sentence)


def _both_move(pair: Pair) -> bool:
    return all(move("en").search(side) for side in (pair.cause, pair.effect))


def _leans_on_previous(text: str, sentence: Span, previous: Span | None) -> Pair | None:
    if previous and (found := cue("en", "follows_from_previous").match(text, *sentence)):
        return Pair.at(text, previous, sentence, sentence, found.span())
    if previous and (found := cue("en", "explains_previous").match(text, *sentence)):
        return Pair.at(text, sentence, previous, sentence, found.span())
    return None


def _statements(text: str, sentence: Span) -> Iterator[Span]:
    """Cut a sentence that explains two things: "Sales rose due to X, while costs fell due to Y"."""
    start, end = sentence
    for left, right in pairwise(cue("en", "cause_follows").finditer(text, start, end)):
        joints = list(_STATEMENT.finditer(text, left.end(), right.start()))
        if joints and cue("en", "predicate").search(text, joints[-1].end() + 1, right.start()):
            yield start, joints[-1].start()
            start = joints[-1].end()
    yield start, end


def _by_sure_cue(text: str, part: Span, sentence: Span, previous: Span | None) -> Pair | None:
    start, end = part
    found = cue("en", "cause_follows", "effect_follows").search(text, *part) or cue("en", "acts_on").search(text, *part)
    if not found:
        return None
    before, after = _bare(text, (start, found.start())), (found.end(), end)
    if not cue("en", "cause_follows").match(text, found.start(), end):
        acts = cue("en", "acts_on").match(text, found.start(), end)
        return Pair.at(text, before, (found.start(), end) if acts else after, sentence, found.span())
    if _opening(text, part) == found.start():
        return _fronted(text, after, sentence, found.span(), doubtful=False)
    if previous and _points_back(text, (min(_opening(text, part), before[1]), before[1]), previous):
        return Pair.at(text, part, previous, sentence, found.span())
    return Pair.at(text, after, before, sentence, found.span())


def _points_back(text: str, effect: Span, previous: Span) -> bool:
    """Whether an effect such as "The increase in sales" only recalls one that the sentence before measured."""
    if not (found := cue("en", "points_back").match(text, *effect)):
        return effect[0] == effect[1]
    rest = text[found.end() : effect[1]].split()
    if not rest or rest[0] not in ("in", "for", "during", "from", "over", "compared"):
        return not rest
    named = {word.lower() for word in rest[1:] if word.isalpha() and len(word) > 4}
    recalled = len(named & set(re.findall(r"\w+", text[slice(*previous)].lower()))) * 2 >= len(named)
    measured = cue("en", "figure").search(text, *previous) and not cue("en", "figure").search(text, *effect)
    return bool(recalled and measured and not cue("en", "cause_follows").search(text, *previous))


def _by_weak_cue(text: str, sentence: Span) -> Pair | None:
    """Of several readings, the first whose effect is measured."""
    readings = [pair for pair in _weak_readings(text, sentence) if pair and " " in pair.cause and " " in pair.effect]
    return max(readings, key=lambda pair: _measured(pair.effect), default=None)


def _measured(words: str) -> int:
    return 2 if cue("en", "figure").search(words) else 1 if cue("en", "quantity").search(words) else 0


def _weak_readings(text: str, sentence: Span) -> Iterator[Pair | None]:
    start, end = sentence
    if opening := cue("en", "opens_with_cause").match(text, _opening(text, sentence), end):
        yield _fronted(text, (opening.start(), end), sentence, opening.span(), doubtful=True)
    if found := cue("en", "ascribes").search(text, start, end):
        joint = found.end() - len("to"), found.end()
        yield Pair.at(text, (joint[1], end), (start, joint[0]), sentence, joint, doubtful=True)
    if found := cue("en", "weak_effect_follows").search(text, start, end):
        yield Pair.at(text, (start, found.start()), (found.end(), end), sentence, found.span(), doubtful=True)
    if found := cue("en", "participle").search(text, start, end):
        cause = _bare(text, (start, found.start()))
        yield Pair.at(text, cause, (found.start(), end), sentence, found.span(), doubtful=True)
    for found in islice(cue("en", "weak_cause_follows", "purpose").finditer(text, start + 1, end), 3):
        yield Pair.at(text, (found.end(), end), (start, found.start()), sentence, found.span(), doubtful=True)
        yield _fronted(text, (found.start(), end), sentence, found.span(), doubtful=True)


def _by_order(text: str, sentences: list[Span]) -> list[Pair]:
    """Something is done, and then a figure is given."""
    first, *rest = sentences
    if rest and cue("en", "sums_up").search(text, *rest[-1]) and cue("en", "figure").search(text, *rest[-1]):
        return [pair for one in sentences[:-1] if (pair := Pair.at(text, one, rest[-1], one, None, doubtful=True))]
    if cue("en", "only_reports").search(text, *first):
        return []
    outcomes = [later for later in rest if cue("en", "figure").search(text, *later)]
    outcomes = outcomes or [later for later in rest[-1:] if cue("en", "quantity").search(text, *later)]
    return [pair for later in outcomes if (pair := Pair.at(text, first, later, first, None, doubtful=True))]


def _told_after(text: str, sentences: list[Span]) -> list[Pair]:
    """A figure moves, and then the story behind it is told without one."""
    first, last = sentences[0], sentences[-1]
    moved = cue("en", "figure").search(text, *first) and move("en").search(text, *first)
    told = moved and not cue("en", "figure", "quantity").search(text, *last)
    return [pair] if told and (pair := Pair.at(text, last, first, first, None, doubtful=True)) else []


def _by_clause(text: str, sentences: list[Span]) -> list[Pair]:
    """Within a sentence too: a clause with no figure says what was done, and the next gives one."""
    for start, end in sentences:
        figure = cue("en", "figure").search(text, start, end)
        joints = figure and list(cue("en", "next_clause").finditer(text, start, figure.start()))
        if joints and len(text[start : joints[-1].start()].split()) > 4:
            done, outcome = (start, joints[-1].start()), (joints[-1].end(), end)
            return [pair] if (pair := Pair.at(text, done, outcome, (start, end), None, doubtful=True)) else []
    return []


def _by_figure(text: str, sentence: Span) -> Pair | None:
    """A figure, and what brought it about or what it is for."""
    start, end = sentence
    figure = cue("en", "figure").search(text, start, end) or cue("en", "quantity").search(text, start, end)
    if not figure or cue("en", "only_reports").search(text, start, end):
        return None
    if found := cue("en", "effect_may_follow").search(text, start, end):
        return Pair.at(text, _bare(text, (start, found.start())), (found.start(), end), sentence, None, doubtful=True)
    if found := cue("en", "cause_may_follow").search(text, figure.end(), end):
        return Pair.at(text, (found.end(), end), (start, found.start()), sentence, None, doubtful=True)
    return None


def _opening(text: str, part: Span) -> int:
    """Where the statement proper begins, after "However," and its like."""
    lead = cue("en", "lead_in").match(text, *part)
    return trim(text, (lead.end(), part[1]))[0] if lead else part[0]


def _fronted(text: str, rest: Span, sentence: Span, joint: Span, doubtful: bool) -> Pair | None:
    """Split "Because of CAUSE, EFFECT" at the comma, passing over the commas of a list."""
    if not (commas := list(_COMMA.finditer(text, *rest))):
        return None
    closing = [at for at, comma in enumerate(commas[:4]) if _LAST_ITEM.match(text, comma.end(), rest[1])]
    comma = commas[closing[0] + 1] if closing and closing[0] + 1 < len(commas) else commas[0]
    return Pair.at(text, (rest[0], comma.start()), (comma.end(), rest[1]), sentence, joint, doubtful)


@cache
def _trailing_filler() -> re.Pattern[str]:
    return re.compile(rf"(?:{cue('en', 'filler').pattern}[\s,]*){{1,6}}$", re.IGNORECASE)


def _bare(text: str, span: Span) -> Span:
    """The span without the "which was primarily" that leads up to a cue."""
    filler = _trailing_filler().search(text, max(span[0], span[1] - 60), span[1])
    return trim(text, (span[0], filler.start() if filler else span[1]))
