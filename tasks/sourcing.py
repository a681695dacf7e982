"""Finding the company's own words for why a figure moved, and for what it expects next."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice

from chatreport.analysis.findings import Finding
from chatreport.analysis.lines import Line
from chatreport.analysis.wording import Wording
from chatreport.causal import cue, find_pairs, language, sentences
from chatreport.checking import Checker
from chatreport.passages import Passage
from knowledge.causes import Edge, Evidence
from tasks.desk import Work

IDS = ("outlook",)
LONGEST = {"en": 330, "zh": 130}  # characters in a quotation that is still short
ELSEWHERE = re.compile(r"(discussed|described|noted|mentioned) (above|below|earlier)|上述|如下")
AMOUNT = re.compile(r"[$€£]\d|\d ?(%|percent|[bm]illion|亿)")
# After any other word, a metric is likely to be one segment's: "Services revenue".
WHOLE = "expects?|total|company|company's|our|consolidated|gaap|quarter|year|and|that"
GUIDED = ("revenue", "gross_margin", "net_interest_income", "operating_expenses", "noninterest_expense", "capex")


@dataclass(frozen=True)
class Quote:
    words: str
    passage: Passage
    about: str  # the name of the line that it concerns
    earlier: bool = False  # it is from the period before
    sequential: bool = False  # it explains the move on the previous period
    cause: str = ""  # the few words of it that name the cause

    def said(self, say: Wording, wording: str = "") -> str:
        """Attributed and cited. An earlier period's sentence has that period's figures, so only its cause is given."""
        if self.earlier and self.cause:
            wording = "earlier"
        wording = wording or {"transcript": "call", "note": "note"}.get(self.passage.kind, "document")
        stop = "" if self.words[-1] in ".。!！" else Wording(language(self.words))("join.stop")
        slots = {"title": self.passage.title, "words": self.words + stop, "name": self.about, "cause": self.cause}
        return f"{say(f'quote.{wording}', **slots)}[^{self.passage.id}]"


def search(turn: Work, query: str, k: int, period_end: date | None = None) -> list[Passage]:
    found = turn.kit.knows.search(query, turn.kit.at.ledger.company.id, k, period_end)
    turn.saw(*(passage.label for passage in found))
    return found


def _first_hand(passage: Passage) -> bool:
    """The company's own words or the analyst's own notes, as against news and other brokers."""
    return passage.speaker == "company" or passage.kind == "note"


def quotable(words: str) -> bool:
    return len(words) <= LONGEST[language(words)] and not re.search(r'[“”"?？•]|\*\*|\[\^', words)


def causes(turn: Work, line: Line) -> list[Edge]:
    """What the company says moved a line in its period, in the direction that the ledger shows."""
    way = {1: "up", -1: "down"}.get(line.direction)
    edges = turn.kit.knows.causes(line.ledger.company.id, line.metric, line.segment, line.period.end, outsiders=True)
    turn.saw(*(edge.label for edge in edges))
    stated = [
        edge
        for edge in edges
        if edge.effect.direction in (way, "none")
        if not ((best := edge.evidence[0]).outlook or best.hedged or best.doubtful) and _first_hand(best.passage)
        if best.basis != "qoq" or _same_way_sequentially(line)
        if not ELSEWHERE.search(best.sentence) and _same_line(best, line)
    ]
    return sorted(stated, key=lambda edge: (edge.evidence[0].basis == "qoq", edge.effect.direction != way))


def _same_line(evidence: Evidence, line: Line) -> bool:
    """Whether the words are about this line in this period, and not a division's "revenue" or the whole year's.

    If they have figures, the ledger's must be among them. If not, the kind of document decides.
    """
    figures = [c for c in Checker(line.ledger).check(evidence.sentence, line.period) if c.kind == "figure"]
    facts = [claim.fact for claim in figures if claim.verdict == "verified" and claim.fact]
    own = {(line.metric, line.segment, period) for period in (line.period, line.period.close)}
    kind = evidence.passage.kind
    if kind == "note" or any((fact.metric, fact.segment, fact.period) in own for fact in facts):
        return True
    if figures or line.ledger.company.sector == "bank":  # a bank reports division by division, in the same words
        return False
    to_date = line.period == line.ledger.calendar.year_to_date(line.period)
    if kind == "filing":  # an A-share's explains each line once, for the company
        return to_date and bool(line.segment or language(evidence.sentence) == "zh")
    return kind == "release" or bool(line.segment)


def _same_way_sequentially(line: Line) -> bool:
    step = line.get("change_qoq")
    return bool(step and step.value * line.direction > 0)


def quotes(turn: Work, finding: Finding) -> list[Quote]:
    if finding.id == "outlook":
        return outlook(turn)
    if not (finding.metric and finding.direction):
        return []
    now = turn.kit.at(finding.metric, finding.segment).at(finding.period or turn.kit.at.period)
    line = _last_discussed(turn, now)
    for edge in causes(turn, line) if line.direction == now.direction else ():
        best = edge.evidence[0]
        quote = Quote(
            best.sentence, best.passage, now.subject, line is not now, best.basis == "qoq", _cause_words(best.sentence)
        )
        if edge.sign > 0 and (quote.cause if quote.earlier else quotable(quote.words)):
            return [quote]
    return []


def _last_discussed(turn: Work, line: Line) -> Line:
    """The period itself if the company's words on it are on file, or it is a year; otherwise the one before."""
    found = turn.use(search, "revenue sales profit 收入 利润", 5, line.period.end)
    return line if line.period.quarters == 4 or any(map(_first_hand, found)) else line.previous


def _cause_words(sentence: str) -> str:
    """Only where the sentence has one effect, so that the cause cannot be another's."""
    pairs = find_pairs(sentence)
    if len({pair.effect_at for pair in pairs}) != 1:
        return ""
    cause = cue(language(sentence), "offset").split(pairs[0].cause)[0].strip(" .,;。，；")
    return cause if len(cause) <= LONGEST[language(sentence)] // 2 and quotable(cause) else ""


def findings(turn: Work) -> list[Finding]:
    """The finding that management's outlook makes."""
    if not (said := outlook(turn)):
        return []
    headline, claim = turn.kit.say("outlook.behind" if said[0].earlier else "outlook.ahead").split(" :: ")
    return [Finding(id="outlook", materiality=0.6, headline=headline, claim=turn.kit.say.sentence(claim), proof=[])]


def outlook(turn: Work) -> list[Quote]:
    """Management's latest words on the main lines: with these results if there are any, else going into them."""
    line, found = _last_discussed(turn, turn.kit.at), dict[str, Quote]()
    for metric in (metric for metric in GUIDED if line(metric).level):
        for words, passage in islice(_expectations(turn, line(metric)), 1):
            found.setdefault(words, Quote(words, passage, line(metric).name, line is not turn.kit.at))
    return list(found.values())[:3]


def _expectations(turn: Work, line: Line) -> Iterator[tuple[str, Passage]]:
    """Sentences that look ahead and put a number on the line, for the company as a whole."""
    metric = line.ledger.metrics[line.metric]
    query = f"outlook: we expect total company {metric.en[0]} to be 预计 目标 {metric.zh[0]}"
    names = "|".join(map(re.escape, metric.en + metric.zh))
    subject = re.compile(
        rf"(?:^|\b(?:{WHOLE})\s+|[，。：]|总|公司|实现)(?:{names})s?(?![a-z])(?! from| in [A-Z])", re.I
    )
    for passage in turn.use(search, query, 8, line.period.end):
        for words in (passage.text[start:end] for start, end in sentences(passage.text)):
            ahead = _first_hand(passage) and cue(language(words), "outlook").search(words)
            if ahead and (named := subject.search(words)) and AMOUNT.search(words, named.end()) and quotable(words):
                yield words, passage
