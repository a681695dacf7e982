"""Chinese rules. A span is the clause beside the cue, with the neighbours that carry on its thought."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise

from chatreport.causal.cues import cue, lexicon, move
from chatreport.causal.spans import Pair, Span, trim

LONGEST_SPAN = 40
MOST_CUES = 12  # of each kind in one sentence
_PAUSE = re.compile(r"[，：:;]|(?<!\d),|,(?!\d{3})")
_FORWARD = ("effect_follows", "acts_on", "weak_effect_follows")
_BACKWARD = ("cause_follows", "weak_cause_follows")
_Found = tuple[Span, Span, Span | None, bool]  # cause, effect, cue, doubtful


def pairs(text: str, sentence: Span, previous: Span | None) -> list[Pair]:
    found: dict[Span, Pair] = {}
    for cause, effect, joint, doubtful in _Sentence(text, sentence, previous).read():
        if pair := Pair.at(text, cause, effect, sentence, joint, doubtful):
            found.setdefault(pair.cause_at, pair)
    return sorted(found.values(), key=lambda pair: pair.cause_at)


@cache
def _patterns(kind: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern) for pattern in lexicon(__package__, "cues.yaml")["zh"][kind]]


def _matches(kind: str, text: str, sentence: Span) -> list[re.Match[str]]:
    return [found for pattern in _patterns(kind) for found in islice(pattern.finditer(text, *sentence), MOST_CUES)]


@cache
def _trailing_filler() -> re.Pattern[str]:
    return re.compile(rf"(?:{cue('zh', 'filler').pattern}|[\s,，]){{1,8}}$")


class _Sentence:
    def __init__(self, text: str, sentence: Span, previous: Span | None) -> None:
        self.text, self.previous = text, previous
        self.start, self.end = sentence
        self.brackets = _matches("brackets", text, sentence)
        self.named = _matches("names_cause", text, sentence)
        taken = [found.span() for found in self.brackets + self.named]
        self.cues = [
            found
            for found in islice(cue("zh", *_BACKWARD, *_FORWARD).finditer(text, *sentence), MOST_CUES)
            if not any(start <= found.start() < end for start, end in taken)
        ]
        self.marks = [found.span() for found in self.cues] + taken

    def read(self) -> Iterator[_Found]:
        for found in self.brackets:
            yield found.span("cause"), self._bracketed_effect(found), found.span(), False
        for found in self.named:
            yield self._before(found.start()), found.span("effect"), (found.end("effect"), found.end()), False
        for found in self.cues:
            doubtful = not cue("zh", "cause_follows", "effect_follows", "acts_on").fullmatch(found[0])
            if not cue("zh", *_BACKWARD).fullmatch(found[0]):
                start = found.start() if move("zh").match(found[0]) else found.end()
                yield self._before(found.start()), self._after(start, found.end()), found.span(), doubtful
            elif spans := self._around_cause(found):
                yield *spans, found.span(), doubtful
        if not self.marks:
            yield from self._implied()

    def _implied(self) -> Iterator[_Found]:
        """供应偏紧，价格上涨: two moves side by side."""
        cuts = [
            self.start - 1,
            *(pause.start() for pause in _PAUSE.finditer(self.text, self.start, self.end)),
            self.end,
        ]
        moving = [(start + 1, end) for start, end in pairwise(cuts) if move("zh").search(self.text, start + 1, end)]
        for cause, effect in pairwise(moving):
            plausible = cue("zh", "may_cause").search(self.text, *cause) and cue("zh", "may_result").search(
                self.text, *effect
            )
            if plausible and not cue("zh", "turn").match(self.text, effect[0]):
                yield self._before(cause[1]), self._after(effect[0]), None, True
                return

    def _around_cause(self, found: re.Match[str]) -> tuple[Span, Span] | None:
        """The effect of "由于 CAUSE" may come before it or after it."""
        cause = self._after(found.end())
        first = self._clause_end(found.end())
        if cue("zh", "looks_back").search(found[0]):
            return cause, self._before(found.start(), explained=True)
        following = next((other for other in self.cues if other.start() >= found.end()), None)
        if following and following.start() <= cause[1] + 4 and cue("zh", *_FORWARD).fullmatch(following[0]):
            return None  # "由于A，导致B" is one pair, which 导致 gives
        if first >= self.end:
            return cause, self._before(found.start(), explained=True)
        while (also := cue("zh", "adds").match(self.text, first + 1)) and self._clause_end(also.end()) < self.end:
            first = self._clause_end(also.end())
        return (found.end(), min(first, found.end() + LONGEST_SPAN)), self._after(first + 1)

    def _bracketed_effect(self, found: re.Match[str]) -> Span:
        end = self._clause_end(found.end())
        if end - found.end() > 1:  # 菜价受降雨影响上涨: the effect runs round its cause, if there is room for it
            start = self._clause_start(found.start())
            whole = start < found.start() and end - start <= LONGEST_SPAN
            return (start, end) if whole else self._after(found.end())
        if end >= self.end or found[0].startswith(("主要", "是")):
            return self._before(found.start(), explained=True)
        return self._after(end + 1)

    def _clause_end(self, at: int) -> int:
        pause = _PAUSE.search(self.text, min(at, self.end), self.end)
        return pause.start() if pause else self.end

    def _clause_start(self, at: int) -> int:
        pauses = _PAUSE.finditer(self.text, max(self.start, at - 2 * LONGEST_SPAN), at)
        return max((pause.end() for pause in pauses), default=self.start)

    def _after(self, start: int, cue_end: int = 0) -> Span:
        """From `start`, whole clauses up to the next cue, a turn in the argument or the length limit."""
        start, _ = trim(self.text, (min(start, self.end), self.end))
        limit = min([self.end, start + LONGEST_SPAN, *(at for at, _ in self.marks if at > max(start + 1, cue_end))])
        end = self._clause_end(start)
        while end < limit and self.text[end] in ",，" and not cue("zh", "turn").match(self.text, end + 1):
            if (further := self._clause_end(end + 1)) > limit:
                break
            end = further
        return start, min(end, limit)

    def _before(self, end: int, explained: bool = False) -> Span:
        """The same, leftwards. A cue that opens its sentence speaks of the sentence before."""
        filler = _trailing_filler().search(self.text, max(self.start, end - 20), end)
        end = filler.start() if filler else end
        if explained and (back := cue("zh", "points_back").fullmatch(self.text, self._clause_start(end), end)):
            end = max(self.start, back.start() - 1)
        if end <= self.start:
            return _Sentence(self.text, self.previous, None)._before(self.previous[1]) if self.previous else (end, end)
        limit = max([self.start, end - LONGEST_SPAN, *(at for _, at in self.marks if at < end - 1)])
        start = self._clause_start(end)
        while start > limit and self.text[start - 1] in ",，" and not cue("zh", "turn").match(self.text, start):
            if (further := self._clause_start(start - 1)) < limit and limit == end - LONGEST_SPAN:
                break
            start = further
        return max(start, limit), end
