"""Finding the company's own words for why a figure moved, and for what it expects next."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from chatreport.analysis.findings import Finding
from chatreport.analysis.lines import Line
from chatreport.analysis.wording import Wording
from chatreport.causal import cue, language, sentences
from chatreport.passages import Passage
from knowledge.causes import Edge
from tasks.desk import Work

LONGEST = {"en": 330, "zh": 130}  # characters in a quotation that is still short
GUIDED = ("revenue", "gross_margin", "net_interest_income", "operating_expenses", "noninterest_expense", "capex")


@dataclass(frozen=True)
class Quote:
    words: str
    passage: Passage
    earlier: bool = False  # it is about the period before
    cause: str = ""  # the few words of it that name the cause

    def said(self, say: Wording, after: "Quote | None" = None) -> str:
        if after and after.passage.document == self.passage.document:
            key = "more"
        else:
            key = (
                "earlier" if self.earlier else {"transcript": "call", "note": "note"}.get(self.passage.kind, "document")
            )
        words = (
            self.words
            if self.words[-1] in ".。!?！？"
            else self.words + ("。" if language(self.words) == "zh" else ".")
        )
        return f"{say(f'quote.{key}', title=self.passage.title, words=words)}[^{self.passage.id}]"


def search(turn: Work, query: str, k: int, period_end: date | None = None) -> list[Passage]:
    found = turn.kit.knows.search(query, turn.kit.at.ledger.company.id, k, period_end)
    turn.saw(*(passage.label for passage in found))
    return found


def _quotable(words: str) -> bool:
    return len(words) <= LONGEST[language(words)] and not re.search(r'[“”"?？•]|\*\*|\[\^', words)


def causes(turn: Work, line: Line) -> list[Edge]:
    """What the company says moved a line in its period, in the direction that the ledger shows."""
    way = {1: "up", -1: "down"}.get(line.direction)
    edges = turn.kit.knows.causes(line.ledger.company.id, line.metric, line.segment, line.period.end)
    turn.saw(*(edge.label for edge in edges))
    stated = [
        edge
        for edge in edges
        if edge.effect.direction in (way, "none")
        if not ((best := edge.evidence[0]).outlook or best.hedged or best.doubtful)
        if not _only_sequential(best.sentence) or _same_way_sequentially(line)
    ]
    return sorted(stated, key=lambda edge: (_only_sequential(edge.evidence[0].sentence), edge.effect.direction != way))


def _only_sequential(sentence: str) -> bool:
    lang = language(sentence)
    return bool(cue(lang, "sequential").search(sentence)) and not cue(lang, "yearly").search(sentence)


def _same_way_sequentially(line: Line) -> bool:
    step = line.get("change_qoq")
    return bool(step and step.value * line.direction > 0)


def quotes(turn: Work, finding: Finding) -> list[Quote]:
    if finding.id == "outlook":
        return outlook(turn)
    if not (finding.metric and finding.direction):
        return []
    now = turn.kit.at(finding.metric, finding.segment)
    for line in (now, now.previous):
        for edge in causes(turn, line) if line.direction == now.direction else ():
            best = edge.evidence[0]
            if edge.sign > 0 and _quotable(best.sentence):
                return [Quote(best.sentence, best.passage, line is not now, _cause_words(best.sentence))]
    return []


def _cause_words(sentence: str) -> str:
    from chatreport.causal import find_pairs

    pairs = find_pairs(sentence)
    return pairs[0].cause if len(pairs) == 1 and len(pairs[0].cause) <= LONGEST[language(sentence)] // 2 else ""


def outlook(turn: Work) -> list[Quote]:
    """Management's latest words on the main lines: with these results if there are any, else going into them."""
    for line in (turn.kit.at, turn.kit.at.previous):
        found: dict[str, Quote] = {}
        for metric in (metric for metric in GUIDED if line(metric).level):
            if quote := next(_expectations(turn, line(metric)), None):
                found.setdefault(quote.words, quote)
        if found:
            return list(found.values())[:3]
    return []


def _expectations(turn: Work, line: Line) -> Iterator[Quote]:
    from knowledge.extraction import event

    metric = line.ledger.metrics[line.metric]
    query = f"outlook: we expect total company {metric.en[0]} to be 预计 目标 {metric.zh[0]}"
    for passage in turn.use(search, query, 8, line.period.end):
        for words in (passage.text[start:end] for start, end in sentences(passage.text)):
            about = event(words) if re.search(r"\d", words) and cue(language(words), "outlook").search(words) else None
            if about and (about.metric, about.qualifier) == (line.metric, "") and passage.speaker == "company":
                if _quotable(words):
                    yield Quote(words, passage)
