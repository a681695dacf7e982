"""Read a text in order, carrying its company, period and subject across sentences and under headings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import lru_cache
from itertools import takewhile

from chatreport.checking import phrases, tables
from chatreport.checking.binding import bind
from chatreport.checking.causes import stated_causes
from chatreport.checking.evidence import terms
from chatreport.checking.layout import Block, Span, sentences
from chatreport.checking.lexicon import is_chinese, listed, traits
from chatreport.checking.nearby import part_named
from chatreport.checking.readings import Context, Reading
from chatreport.checking.times import place
from chatreport.checking.tokens import EXPECTATIONS, Scanner, Token, between
from chatreport.ledger import Ledger, Period

PLAIN_TITLE = 9  # the level of a line that serves as a heading in plain text
SHORT_PARAGRAPH = 900  # characters
Prose = dict[int, list[tuple[Span, list[Token]]]]  # each block's sentences, by its start
_scanner = lru_cache(maxsize=8)(Scanner)  # a ledger never changes, and the reviewer makes a checker for each paragraph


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
    def __init__(self, ledger: Ledger, others: Sequence[Ledger], aliases: Sequence[str]) -> None:
        self.ledger = ledger
        self.scanner = _scanner((ledger, *others), tuple(aliases))

    def read(self, flat: str, blocks: list[Block], period: Period | None, cited: bool = False) -> Iterator[Sentence]:
        """`cited` is for a source passage, whose own quotation marks and causes are not under review."""
        prose = self._prose(flat, blocks, cited)
        start = Context(self.ledger, period or self._inferred(prose), main=self.ledger)
        sections: list[tuple[int, Context]] = [(0, start)]
        last, caption, under_heading = start, (0, 0), False
        for block in blocks:
            tokens = [token for _, each in prose.get(block.start, ()) for token in each]
            level = block.level or (PLAIN_TITLE if block.kind == "paragraph" and _is_title(flat, block, tokens) else 0)
            while level and sections[-1][0] >= level and not (under_heading and level == PLAIN_TITLE):
                sections.pop()
            context = _opening(sections[-1][1], last, given=period is not None, fresh=bool(level))
            if block.nested:  # it goes on from the item above
                context = replace(last)
            if block.kind == "table":
                yield from self._table(flat, block, caption, context)
            elif block.kind != "footnote":
                yield from self._paragraph(flat, block, prose[block.start], context, cited)
                if level:
                    # A heading straight under another, such as "Discussion of results", is about the same part.
                    part = None if level == 1 else part_named(tokens)
                    context.part = last.part if part is None and under_heading else part
                    sections.append((level, replace(context)))
                last, caption, under_heading = context, (max(block.start, block.end - 300), block.end), bool(level)

    def period_of(self, flat: str, blocks: list[Block]) -> Period:
        return self._inferred(self._prose(flat, blocks, cited=False))

    def _prose(self, flat: str, blocks: list[Block], cited: bool) -> Prose:
        return {
            block.start: [
                (span, phrases.read(self.scanner, flat, *span))
                for span in sentences(flat, block.start, block.end, whole_quotations=not cited)
            ]
            for block in blocks
            if block.kind in ("heading", "paragraph")
        }

    def _inferred(self, prose: Prose) -> Period:
        """The period that the text names most, and earliest, other than to compare with or to forecast."""
        sentences = [tokens for block in prose.values() for _, tokens in block]
        calendar, latest = self.ledger.calendar, self.ledger.latest()
        if written := next(
            (each[0].value.on for each in sentences[:4] if len(each) == 1 and each[0].kind == "when"), None
        ):
            closed = calendar.shift(Period(None, written - timedelta(days=55)), 0, latest.quarters)
            latest = min(latest, closed, key=lambda period: period.end)  # a dated note is about the results before it
        votes = defaultdict[Period, float](float)
        for at, tokens in enumerate(sentences):
            named = takewhile(lambda token: token.kind not in (*EXPECTATIONS, "versus", "from"), tokens)
            token = next(
                (each for each in named if each.kind == "when" and (each.value.quarters or not each.value.month)), None
            )
            whens = [each.value for each in token.run or (token,)] if token else []
            whens = [
                when
                for when in whens
                if not (when.forecast or (token and token.value.last_year))
                and (when.year or (when.quarter and not at))
                and (when.quarter or when.month or when.quarters in (0, 4))
            ]
            periods = [
                period
                for when in whens
                for period in place(when, latest, calendar)[:1]
                if when.year or period.end <= latest.end
            ]
            if period := max(periods, key=lambda period: (period.end, -period.quarters), default=None):
                weight = (1 if votes else 3) * (
                    1 if period.quarters < 4 or any(each.kind == "metric" for each in tokens) else 0.2
                )
                votes[period] += weight
            elif not votes and {"figure", "metric"} <= {each.kind for each in tokens}:
                votes[latest] = 3  # it opens on results without saying which
        return max(votes, key=lambda period: votes[period], default=latest)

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
            if context.part is None and not cited and block.end - block.start < SHORT_PARAGRAPH:
                context.in_passing = span != cut[0][0] and not any(token.kind == "topic" for token in tokens)
            readings = _with_topics(bind(tokens, context), tokens, paragraph)
            if flat.startswith(listed("note_labels"), block.start):  # an exhibit's note gives its method
                readings = [replace(each, subject=replace(each.subject, doubtful=True)) for each in readings]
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
        """A row is one sentence, so that its cells can vouch for each other."""
        for row in tables.rows(self.scanner, flat, block, caption):
            span = row[0].span[0], row[-1].span[1]
            readings = [each for cell in row for each in _cell(cell, replace(context, subject=None, home=None))]
            own = [token for cell in row for token in cell.tokens if cell.span[0] <= token.start < cell.span[1]]
            yield Sentence(span, own, readings, context.ledger, 1 if all(cell.scaled for cell in row) else 0)


def _cell(cell: tables.Cell, context: Context) -> Iterator[Reading]:
    for reading in bind(cell.tokens, context):
        if cell.span[0] <= reading.token.start < cell.span[1]:
            subject = replace(reading.subject, doubtful=True)
            taken_away = reading.role == "level" and set(subject.metrics) & {*traits("costs"), *traits("outflows")}
            yield replace(
                reading,
                subject=subject,
                sign=0 if taken_away and reading.sign < 0 else reading.sign,
                topic=terms(cell.tokens),
                tabular=True,
                excuse=cell.excuse or reading.excuse,
            )


def _opening(section: Context, last: Context, given: bool, fresh: bool) -> Context:
    """A paragraph is about its heading's period, or else goes on with the last paragraph's."""
    context = replace(section, scale=last.scale, others=(), home=section.period, age=0, aside=False)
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
