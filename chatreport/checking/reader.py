"""Read a text in order, carrying its company, period and subject across sentences and under headings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from chatreport.checking import phrases, tables
from chatreport.checking.binding import bind
from chatreport.checking.causes import stated_causes
from chatreport.checking.evidence import terms
from chatreport.checking.layout import Block, Span, sentences
from chatreport.checking.lexicon import is_chinese, listed
from chatreport.checking.readings import Context, Reading
from chatreport.checking.times import place
from chatreport.checking.tokens import Scanner, Token, between
from chatreport.ledger import Ledger, Period


@dataclass(frozen=True)
class Sentence:
    span: Span
    tokens: list[Token]
    readings: list[Reading]
    ledger: Ledger
    scale: float = 1  # for amounts that have none; 0 in a table that declares none
    paragraph: list[Token] = field(default_factory=list)
    causes: list[tuple[Span, Span]] = field(default_factory=list)  # each with its effect


class Reader:
    def __init__(self, ledger: Ledger, others: Sequence[Ledger]) -> None:
        self.ledger = ledger
        self.scanner = Scanner([ledger, *others])

    def read(self, flat: str, blocks: list[Block], period: Period | None, cited: bool = False) -> Iterator[Sentence]:
        """`cited` is for a source passage, whose own quotation marks and causes are not under review."""
        prose = {
            block.start: [
                (span, phrases.read(self.scanner, flat, *span))
                for span in sentences(flat, block.start, block.end, not cited)
            ]
            for block in blocks
            if block.kind in ("heading", "paragraph")
        }
        start = Context(
            self.ledger, period or self._inferred([tokens for each in prose.values() for _, tokens in each])
        )
        sections: list[tuple[int, Context]] = [(0, start)]
        last, caption = start, (0, 0)
        for block in blocks:
            if block.kind == "heading":
                while sections[-1][0] >= block.level:
                    sections.pop()
            context = _opening(sections[-1][1], last, given=period is not None, fresh=block.kind == "heading")
            if block.kind == "table":
                yield from self._table(flat, block, caption, context)
            elif block.kind != "footnote":
                yield from self._paragraph(flat, block, prose[block.start], context, cited)
                tokens = [token for _, each in prose[block.start] for token in each]
                if block.kind == "heading" or _is_title(flat, block, tokens):
                    context.part = _part(tokens)
                    level = block.level or 9
                    sections = [*(each for each in sections if each[0] < level), (level, replace(context))]
                last, caption = context, (max(block.start, block.end - 300), block.end)

    def _inferred(self, sentences: list[list[Token]]) -> Period:
        """The reported period that the text names most, and earliest."""
        latest, votes = self.ledger.latest(), Counter[Period]()
        for at, tokens in enumerate(sentences):
            for before, token in zip([None, *tokens], tokens, strict=False):
                when = token.value
                if token.kind != "when" or token.run or not when.year or (when.month and not when.quarters):
                    continue
                placed = place(when, latest, self.ledger.calendar)
                if (
                    placed
                    and placed[0].end <= latest.end
                    and not (before and before.kind in ("versus", "from", "since"))
                ):
                    votes[placed[0]] += 1 if at > 1 else 3
                    break
        return votes.most_common(1)[0][0] if votes else latest

    def _paragraph(
        self, flat: str, block: Block, cut: list[tuple[Span, list[Token]]], context: Context, cited: bool
    ) -> Iterator[Sentence]:
        paragraph = [token for _, tokens in cut for token in tokens]
        stated = [] if cited else list(stated_causes(flat, block.start, block.end))
        waiting = 0
        if len(cut) > 1 and not any(token.kind in ("figure", "when") for token in cut[0][1]):
            _look_ahead(cut[1][1], context)  # a lead-in is about what follows it
        for span, tokens in cut:
            ledger, scale = context.ledger, context.scale
            readings = _with_topics(bind(tokens, context), tokens, paragraph)
            found = []
            while (
                waiting < len(stated)
                and max(stated[waiting][0][0], block.start + stated[waiting][1].effect_at[0]) < span[1]
            ):
                cause, pair = stated[waiting]
                found.append((cause, (block.start + pair.effect_at[0], block.start + pair.effect_at[1])))
                waiting += 1
            yield Sentence(span, tokens, readings, ledger, scale, paragraph, found)

    def _table(self, flat: str, block: Block, caption: Span, context: Context) -> Iterator[Sentence]:
        for span, tokens, scaled in tables.cells(self.scanner, flat, block, caption):
            readings = [
                each for each in bind(tokens, replace(context, subject=None)) if span[0] <= each.token.start < span[1]
            ]
            readings = [replace(each, topic=terms(tokens)) for each in readings]
            own = [token for token in tokens if span[0] <= token.start < span[1]]
            yield Sentence(span, own, readings, context.ledger, 1 if scaled else 0)


def _opening(section: Context, last: Context, given: bool, fresh: bool) -> Context:
    """A paragraph is about its heading's period, or else goes on with the last paragraph's."""
    context = replace(section, scale=last.scale, others=())
    if not fresh and last.ledger is section.ledger and last.period != section.period and last.stated:
        first, second = (section.period, last.period) if given or section.stated else (last.period, section.period)
        context.period, context.others = first, (second,)
    return context


def _look_ahead(tokens: list[Token], context: Context) -> None:
    ahead = replace(context)
    bind(tokens, ahead)
    if ahead.period != context.period and ahead.ledger is context.ledger:
        context.period, context.others = ahead.period, (context.period,)


def _is_title(flat: str, block: Block, tokens: list[Token]) -> bool:
    """A line that serves as a heading in plain text."""
    text = flat[block.start : block.end].strip()
    short = len(text) < (16 if is_chinese(text) else 70)
    return short and text[-1:] not in ".。!?;," and not any(token.kind == "figure" for token in tokens)


def _part(heading: list[Token]) -> str | None:
    """The part of the company that a heading names: a segment, or "" for a name that we do not know."""
    if segment := next((token for token in heading if token.kind == "segment"), None):
        return str(segment.value)
    words = [token.text for token in heading if token.kind == "word"]
    general = any(
        token.kind in ("company", "whole", "up", "down") or token.text.lower() in listed("general_headings")
        for token in heading
    )
    return "" if 0 < len(words) < 6 and not general and all(word[0].isupper() for word in words) else None


def _with_topics(readings: list[Reading], tokens: list[Token], paragraph: list[Token]) -> list[Reading]:
    """Give each figure the words of its own statement, and those around it."""
    if not readings:
        return readings
    about = terms(between(paragraph, tokens[0].start - 200, tokens[-1].end))
    found = []
    for reading in readings:
        start = min(reading.clause[0].start, reading.subject.at) if reading.subject.at >= 0 else reading.clause[0].start
        first = next((each.clause for each in readings if each.subject.at == reading.subject.at), reading.clause)
        named = first if first[0].start <= start else between(paragraph, start - 30, start + 40)
        found.append(replace(reading, topic=terms([*named, *reading.clause]), about=about))
    return found
