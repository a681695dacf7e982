"""Ties each printed figure to what stands behind it, and numbers the citations."""

import hashlib
import re
from collections.abc import Iterable, Mapping

from chatreport.analysis.wording import Wording, capitalise
from chatreport.checking.claims import Claim
from chatreport.ledger import Fact, Ledger
from chatreport.ledger.notation import exact, show
from chatreport.passages import Passage
from chatreport.publishing.report import Citation, Evidence, Figure, Span, Text

CITATION = re.compile(r"\s*\[\^(\w+)\]")


class Trail:
    """The evidence, figures and citations of a report, gathered as its text is set."""

    def __init__(self, ledger: Ledger, say: Wording, peers: Iterable[Ledger] = ()) -> None:
        self.ledger, self.say = ledger, say
        self._peers = {peer.company.id: peer for peer in peers}
        self.evidence: dict[str, Evidence] = {}
        self._known: dict[int, tuple[Fact, str]] = {}  # holding the fact keeps its id its own
        self.figures: list[Figure] = []
        self.citations: dict[str, Citation] = {}

    def _keep(self, evidence: Evidence) -> str:
        key = hashlib.sha256(evidence.model_dump_json().encode()).hexdigest()[:12]
        self.evidence[key] = evidence
        return key

    def of(self, fact: Fact) -> str:
        """The key of a fact's evidence, which reaches through its formula down to the filings."""
        if id(fact) not in self._known:
            self._known[id(fact)] = fact, self._describe(fact)
        return self._known[id(fact)][1]

    def _describe(self, fact: Fact) -> str:
        ledger = self._peers.get(fact.company, self.ledger)
        metric = ledger.metrics.get(fact.metric)
        name = metric.name(self.say.lang) if metric else fact.metric.replace("_", " ")
        if fact.segment:
            name = self.say("line.segment", segment=fact.segment, metric=name)
        if ledger is not self.ledger:
            name = self.say("line.segment", segment=ledger.company.name, metric=name)
        when = ledger.calendar.label(fact.period, self.say.lang)
        return self._keep(
            Evidence(
                what=capitalise(self.say(f"measure.{fact.measure}", name=name, when=when)),
                value=exact(fact, self.say.lang),
                source=str(fact.source or ""),
                url=fact.source.url if fact.source else "",
                formula=fact.formula,
                inputs={name: self.of(part) for name, part in fact.inputs.items()},
            )
        )

    def cell(self, fact: Fact | None, text: str = "") -> Span:
        if fact is None:
            return Span(text=self.say("exhibit.missing"))
        return Span(text=text or show(fact, self.say.lang, signed=fact.measure[-1] in "yq"), evidence=self.of(fact))

    def cite(self, passage: Passage, words: str = "") -> int:
        blank = Citation(number=len(self.citations) + 1, source=passage.citation, quote="", url=passage.url)
        citation = self.citations.setdefault(passage.id, blank)
        # The list at the back shows the words relied on, or the whole passage if they are not known.
        if not words or words not in passage.text:
            citation.quote = passage.text
        elif words not in citation.quote:
            parts = [part for part in citation.quote.split(" … ") if part not in words] + [words]
            citation.quote = " … ".join(sorted(parts, key=passage.text.find))
        return citation.number

    def set(self, text: str, claims: Iterable[Claim], passages: Mapping[str, Passage], section: str) -> Text:
        """Checked Markdown as spans. Only the bold of its opening claim and its citations are markup."""
        marks = [(claim.start, claim.end, self._figure(claim, section)) for claim in claims if claim.kind == "figure"]
        for mark in CITATION.finditer(text):
            quoted = re.search(r"“([^“]*)”\W*$", text[: mark.start()])
            number = self.cite(passages[mark[1]], quoted[1] if quoted else "")
            marks.append((*mark.span(), Span(text="", citation=number)))
        bold = text.find("**", 2) if text.startswith("**") else 0
        if bold > 0:
            marks += [(0, 2, Span(text="")), (bold, bold + 2, Span(text=""))]
        spans, at = [], 0
        for start, end, span in sorted(marks, key=lambda mark: mark[0]):
            if start >= at:
                spans.append(Span(text=text[at:start], bold=at < bold))
                spans.append(span.model_copy(update={"bold": start < bold, "text": span.text and text[start:end]}))
                at = end
        return [span for span in (*spans, Span(text=text[at:])) if span.text or span.citation]

    def _figure(self, claim: Claim, section: str) -> Span:
        if claim.fact:
            key = self.of(claim.fact)
        else:
            assert claim.passage
            quote, url = claim.passage.text, claim.passage.url
            key = self._keep(
                Evidence(what=claim.passage.title, value=claim.text, source=claim.source, url=url, quote=quote)
            )
        self.figures.append(
            Figure(text=claim.text, verdict=claim.verdict, source=claim.source, section=section, evidence=key)
        )
        return Span(text=claim.text, evidence=key)
