"""Walk a text, block by block and sentence by sentence, and return a claim for all that can be checked."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence

from chatreport.checking import causes, consistency, trends
from chatreport.checking.claims import Claim, Kind, Outcome
from chatreport.checking.compare import compare, pinned, settle
from chatreport.checking.evidence import Links, quotes
from chatreport.checking.hints import hinted
from chatreport.checking.layout import FOOTNOTE, QUOTATION, Block, Span, blocks, flatten
from chatreport.checking.lexicon import is_chinese, listed, phrase
from chatreport.checking.library import Library
from chatreport.checking.reader import Reader, Sentence
from chatreport.checking.readings import Binding, Reading
from chatreport.checking.tokens import between
from chatreport.errors import BadInput
from chatreport.ledger import Fact, Ledger, Period
from chatreport.ledger.notation import show
from chatreport.passages import Passage

LONGEST_TEXT = 5_000_000  # characters
SHORTEST_QUOTATION = 5  # words; fewer are a term in quotation marks


class Checker:
    """Checks prose against one company's ledger, its peers' (`others`) and the passages that the prose may cite.

    `links(cause, effect, passage)` may vouch for a cause that our own reading of the passage does not find.
    `uncited` is for a person's draft: a figure may rest on any passage, and its forecasts need not be the ledger's.
    `aliases` are more names for the company, and `rating` (buy, hold or sell) is the one that the text must give it.
    """

    def __init__(
        self,
        ledger: Ledger,
        passages: Iterable[Passage] = (),
        others: Sequence[Ledger] = (),
        links: Links | None = None,
        uncited: bool = False,
        aliases: Sequence[str] = (),
        rating: str | None = None,
    ) -> None:
        self.ledger, self.links, self.uncited, self.rating = ledger, links, uncited, rating
        self.reader = Reader(ledger, others, aliases)
        self.library = Library(passages, self.reader)

    def check(self, text: str, period: Period | None = None, hints: Mapping[int, Binding] | None = None) -> list[Claim]:
        """Claims in the order of the text, which is Markdown. It is about `period` until it says otherwise."""
        if len(text) > LONGEST_TEXT:
            raise BadInput(
                f"The text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}. Check it in parts."
            )
        return _Review(self, text, hints or {}).claims(period)

    def period_of(self, text: str) -> Period:
        """What `check` takes the text to be about when it is given no period."""
        flat = flatten(text)
        return self.reader.period_of(flat, blocks(flat))


class _Review:
    def __init__(self, checker: Checker, text: str, hints: Mapping[int, Binding]) -> None:
        self.checker, self.text, self.hints = checker, text, hints
        self.flat = flatten(text)
        self.lines = [0, *(found.end() for found in re.finditer("\n", text))]
        self.blocks = blocks(self.flat)
        self.footnotes = dict(self._footnotes())

    def claims(self, period: Period | None) -> list[Claim]:
        found: list[Claim] = []
        bound: list[tuple[Reading, int]] = []
        sentences = list(self.checker.reader.read(self.flat, self._body(), period))
        for sentence in sentences:
            claims = self._sentence(sentence)
            places = {claim.start: len(found) + at for at, claim in enumerate(claims) if claim.kind == "figure"}
            bound += [(each, places[each.token.start]) for each in sentence.readings if each.token.start in places]
            found += claims
        for at, outcome in consistency.clashes(bound, found):
            found[at] = self._claim("figure", (found[at].start, found[at].end), outcome)
        ratings = consistency.ratings(sentences, self.checker.ledger, self.checker.rating)
        found += [self._claim("rating", span, outcome) for span, outcome in ratings]
        return sorted(found, key=lambda claim: (claim.start, claim.end))

    def _body(self) -> list[Block]:
        """Without the list of sources at the end of a person's draft."""
        titles = (
            self.flat[each.start : each.end].strip().lower() if each.kind == "heading" else None for each in self.blocks
        )
        last, title = max(((at, title) for at, title in enumerate(titles) if title), default=(0, ""))
        return self.blocks[:last] if self.checker.uncited and title in listed("source_headings") else self.blocks

    def _footnotes(self) -> Iterator[tuple[str, Passage]]:
        """A published report cites by number, and its footnote quotes the passage."""
        for block in self.blocks:
            if block.kind == "footnote" and (mark := FOOTNOTE.match(self.flat, block.start)):
                note = self.text[mark.end() : block.end]
                if passage := self.checker.library.quoted_in(note):
                    yield mark[1], passage

    def _claim(self, kind: Kind, span: Span, outcome: Outcome, passage: Passage | None = None) -> Claim:
        line = bisect_right(self.lines, span[0])
        fact = outcome.fact if outcome.verdict != "unsupported" else None
        expected = outcome.expected if outcome.verdict == "wrong" else ""
        if outcome.verdict == "wrong" and fact and not expected:
            lang = "zh" if is_chinese(self.text[max(span[0] - 30, 0) : span[1] + 10]) else "en"
            expected = show(fact, lang, signed=fact.measure not in ("level", "share") and fact.unit != "times")  # type: ignore[arg-type]
        reason = outcome.reason and outcome.reason + "."
        return Claim(kind, self.text[slice(*span)], line, *span, outcome.verdict, reason, expected, fact, passage)

    def _sentence(self, sentence: Sentence) -> list[Claim]:
        claims, cited = self._citations(sentence)
        quoted = list(self._quotations(sentence, cited))
        claims += quoted
        figures = [each for each in sentence.readings if each.token.kind == "figure"]
        moves = {each.move.start for each in figures if each.move}
        outcomes = zip(figures, settle(figures, sentence.scale), strict=True)
        judged: list[tuple[Reading, Kind, Outcome]] = [
            (each, "figure", self._hinted(each, outcome, sentence.scale)) for each, outcome in outcomes
        ]
        anchors = {
            each.subject.at: (each, outcome.fact)
            for each, _, outcome in judged
            if outcome.verdict == "verified" and outcome.fact and not each.comparative
        }
        for each in sentence.readings:
            if each.token.kind != "figure" and each.token.start not in moves:
                anchor = anchors.get(each.subject.at)
                if verdict := trends.judge(pinned(each, *anchor) if anchor else each):
                    judged.append((each, *verdict))
        for reading, kind, outcome in judged:
            span = reading.token.start, reading.token.end
            quotation = _around(quoted, span)
            if self.checker.uncited and outcome.verdict == "wrong" and outcome.fact and _is_our_view(outcome.fact):
                outcome = Outcome("unsupported", f"{outcome.reason}. A view of your own may differ")
            if quotation and kind != "figure":
                continue
            if quotation and outcome.verdict != "verified" and self._as_said(reading, outcome, quotation, sentence):
                claims.append(self._claim(kind, span, Outcome("verified"), quotation.passage))
            elif outcome.verdict == "unsupported" and (passage := self._backing(kind, reading, cited)):
                claims.append(self._claim(kind, span, Outcome("verified"), passage))
            elif not (kind == "direction" and outcome.hedged and reading.subject.at < sentence.span[0]):
                claims.append(self._claim(kind, span, outcome))
        return [*claims, *self._causes(sentence, cited, claims)]

    def _as_said(self, reading: Reading, outcome: Outcome, quotation: Claim, sentence: Sentence) -> bool:
        """A quoted figure rests on its passage if it keeps its subject there, and the ledger does not contradict it."""
        subject = reading.subject
        if not quotation.passage or (sentence.span[0] <= subject.at < quotation.start and subject.metrics):
            return False  # our words name it, so it is a paraphrase
        if subject.at < quotation.start and len(phrase(quotation.text)) < SHORTEST_QUOTATION + 2:
            return False
        said = self.checker.library.said(quotation.passage)
        originals = [
            each
            for each in said.readings
            if each.token.kind == "figure" and each.token.value.size == reading.token.value.size
        ]
        if subject.known and subject.at >= quotation.start and not subject.unsure:
            originals = [
                each
                for each in originals
                if each.subject.known
                and each.subject.segments[0] == subject.segments[0]
                and bool(each.expected) == bool(reading.expected)
            ]
        allowed = ("verified",) if outcome.verdict == "wrong" else ("verified", "unsupported")
        return any(compare(each).verdict in allowed for each in originals)

    def _hinted(self, reading: Reading, outcome: Outcome, scale: float) -> Outcome:
        if outcome.verdict == "unsupported" and (hint := self.hints.get(reading.token.start)):
            proposed = hinted(reading, hint)
            if proposed and (second := compare(proposed, scale)).verdict == "verified":
                return second
        return outcome

    def _backing(self, kind: Kind, reading: Reading, cited: list[Passage]) -> Passage | None:
        library = self.checker.library
        if kind != "figure":
            return next((each for each in cited if library.said(each).echoes(reading)), None)
        candidates = cited or (library.holding(reading) if self.checker.uncited else [])
        return next((each for each in candidates if library.said(each).supports(reading, dated=not cited)), None)

    def _citations(self, sentence: Sentence) -> tuple[list[Claim], list[Passage]]:
        claims, cited = [], []
        for token in sentence.tokens:
            if token.kind == "citation":
                passage = self.checker.library.by_id.get(token.value) or self.footnotes.get(token.value)
                outcome = (
                    Outcome("verified")
                    if passage
                    else Outcome("unsupported", "No such passage. Cite one of those given")
                )
                claims.append(self._claim("citation", (token.start, token.end), outcome, passage))
                cited += [passage] if passage else []
        return claims, cited

    def _quotations(self, sentence: Sentence, cited: list[Passage]) -> Iterator[Claim]:
        library = self.checker.library
        for found in QUOTATION.finditer(self.flat, *sentence.span):
            words = self.text[found.start() + 1 : found.end() - 1]
            short = len(phrase(words)) < SHORTEST_QUOTATION * (2 if is_chinese(words) else 1)
            passage = next((each for each in cited if quotes(each, words)), None)
            if not passage and not cited and not short and self.checker.uncited:
                passage = library.quoting(words)
            if passage:
                yield self._claim("quotation", found.span(), Outcome("verified"), passage)
            elif not short:
                reason = (
                    "These words are not in the cited passage. Copy them exactly"
                    if cited
                    else "Cite the passage that holds these words"
                )
                yield self._claim("quotation", found.span(), Outcome("unsupported", reason))

    def _causes(self, sentence: Sentence, cited: list[Passage], claims: list[Claim]) -> Iterator[Claim]:
        quoted = [claim for claim in claims if claim.kind == "quotation"]
        for cause, effect in sentence.causes:
            if quotation := _around(quoted, cause):
                yield self._claim("cause", cause, Outcome("verified"), quotation.passage)
                continue
            said, result = between(sentence.tokens, *cause), between(sentence.paragraph, *effect)
            said = said or between(sentence.paragraph, *cause)
            candidates = cited or (self.checker.library.mentioning(said) if self.checker.uncited else [])
            links = self.checker.links or (lambda *_: False)
            texts = self.text[slice(*cause)], self.text[slice(*effect)]
            if passage := next(
                (
                    each
                    for each in candidates
                    if self.checker.library.said(each).links(said, result) or links(*texts, each)
                ),
                None,
            ):
                yield self._claim("cause", cause, Outcome("verified"), passage)
            elif outcome := causes.arithmetic(sentence.ledger, cause, result, sentence.paragraph, claims):
                yield self._claim("cause", cause, outcome)
            elif not causes.own_view(sentence.tokens):
                lack = (
                    "The cited passage does not link this cause to this effect"
                    if cited
                    else "No passage is cited for this cause"
                )
                yield self._claim(
                    "cause", cause, Outcome("unsupported", f"{lack}. Cite one that does, or word it as our own view")
                )


def _is_our_view(fact: Fact) -> bool:
    return fact.status == "estimate" or any(map(_is_our_view, fact.inputs.values()))


def _around(quotations: list[Claim], span: Span) -> Claim | None:
    return next((each for each in quotations if each.verdict == "verified" and each.start <= span[0] < each.end), None)
