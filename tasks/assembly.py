"""Puts the approved drafts and the exhibits together as a report, with every figure tied to its evidence."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from chatreport.analysis.evidence import Trail
from chatreport.checking.claims import Claim
from chatreport.errors import ChatReportError
from chatreport.publishing.report import Chart, Diagram, Exhibit, Paragraph, Report, Section, Span, Table, Text, Usage
from tasks.desk import Work
from tasks.messages import (
    APPENDIX,
    FRONT,
    SUMMARY,
    TITLE,
    Approved,
    Collected,
    Draft,
    Exhibited,
    Gap,
    Outline,
    Part,
    Remark,
)
from tasks.writing import cited

LONGEST_HEADING = 70


class _Setter:
    """Sets text and exhibits in reading order, which is the order that they are numbered in."""

    def __init__(self, turn: Work, check: Callable[[str], list[Claim]]) -> None:
        self.turn, self.check = turn, check
        self.trail = Trail(turn.kit.at.ledger, turn.kit.say, turn.kit.knows.peers())
        self.made = sorted(turn.read(Exhibited), key=lambda made: made.asked.position)
        self.shown: list[Chart | Diagram | Table] = []
        self.numbers = count(1)

    def text(self, section: str, *choices: str, own: str = "") -> Text:
        """The first of the choices in which everything is verified; failing that `own`, a fixed label."""
        for text in choices:
            claims = self.check(text)
            if all(claim.verdict == "verified" for claim in claims):
                passages = {passage.id: passage for passage in self.turn.kit.knows.passages(cited(text))}
                return self.trail.set(text, claims, passages, section)
        if own:
            return [Span(text=own)]
        raise ChatReportError(f"Text in “{section}” failed the final check, so nothing was published.")

    def paragraphs(self, draft: Draft) -> list[Paragraph]:
        return [Paragraph(text=self.text(draft.section, p.text), origin=p.origin) for p in draft.paragraphs]

    def front(self, place: str) -> Exhibit | None:
        return next(self._unshown(f"{FRONT} {place}"), None)

    def exhibits(self, section: str) -> list[Exhibit]:
        return [exhibit.model_copy(update={"number": next(self.numbers)}) for exhibit in self._unshown(section)]

    def _unshown(self, section: str) -> Iterator[Exhibit]:
        for made in (made for made in self.made if made.asked.section == section):
            if (drawing := made.drawing) is None or drawing.body in self.shown:
                continue
            self.shown.append(drawing.body)
            self.trail.evidence |= made.evidence
            same = drawing.title == drawing.topic
            yield Exhibit(
                kind="table" if isinstance(drawing.body, Table) else "chart",
                title=[Span(text=drawing.topic)] if same else self.text(section, drawing.title, own=drawing.topic),
                source=drawing.source,
                note=drawing.note,
                body=self._cited(drawing.body, drawing.cites) if isinstance(drawing.body, Diagram) else drawing.body,
            )

    def _cited(self, diagram: Diagram, cites: list[tuple[str, str]]) -> Diagram:
        passages = {passage.id: passage for passage in self.turn.kit.knows.passages(id for id, _ in cites)}
        numbers = [0, *(self.trail.cite(passages[id], words) if id in passages else 0 for id, words in cites)]
        links = [link.model_copy(update={"citation": numbers[link.citation]}) for link in diagram.links]
        return diagram.model_copy(update={"links": links})


def assemble(turn: Work, check: Callable[[str], list[Claim]]) -> Report:
    kit, setter = turn.kit, _Setter(turn, check)
    at, say, company = kit.at, kit.say, kit.at.ledger.company
    collected, outline = turn.read(Collected)[-1], turn.read(Outline)[-1]
    drafts = {approved.draft.section: approved.draft for approved in turn.read(Approved)}
    title = setter.text(
        TITLE, *(paragraph.text for paragraph in drafts[TITLE].paragraphs), own=f"{company.name} {at.when}"
    )
    summary = setter.paragraphs(drafts[SUMMARY])
    call, key_data, chart, table = map(setter.front, ("call", "key_data", "chart", "table"))
    sections = [
        Section(
            heading=setter.text(part.section, *_own_heading(part), own=part.standard_heading),
            paragraphs=setter.paragraphs(drafts[part.section]),
            exhibits=setter.exhibits(part.section),
        )
        for part in outline.sections
        if part.section in drafts
    ]
    appendix = [Span(text=kit.template.appendix.heading[say.lang])]
    sections.append(Section(heading=appendix, exhibits=setter.exhibits(APPENDIX)))
    gaps = [gap.text for gap in turn.read(Gap)]
    model = kit.study.model
    refusals, notices = (model.refusals, model.notices) if kit.template.home("forecast") else ([], [])
    gaps += [refusal[say.lang] for refusal in refusals]
    if kit.audience != kit.brief.audience:
        gaps.append(say("gap.capped", label=kit.audience))
    return Report(
        lang=say.lang,
        audience=kit.brief.audience,
        kicker=kit.template.name[say.lang],
        company=say("report.company", name=company.name, id=company.id)
        if company.name != company.id and not kit.brief.industry
        else company.name,
        context=_context(turn),
        as_of=collected.as_of,
        title=title,
        summary=summary,
        call=_table(call),
        key_data=_table(key_data) or Table(header=["", ""], rows=[]),
        price_chart=chart,
        financials=table,
        sections=[section for section in sections if section.paragraphs or section.exhibits],
        gaps=list(dict.fromkeys(gaps)),
        notes=collected.notes + [notice[say.lang] for notice in notices],
        unused=collected.unused,
        authorship=_authorship(turn, outline, (draft for id, draft in drafts.items() if id != TITLE)),
        citations=list(setter.trail.citations.values()),
        figures=setter.trail.figures,
        evidence=setter.trail.evidence,
        usage=Usage(),
        review=[remark.text for remark in turn.read(Remark)],
    )


def _context(turn: Work) -> str:
    at, say, label = turn.kit.at, turn.kit.say, turn.kit.at.ledger.calendar.label
    if not turn.kit.brief.industry:
        period = say("report.context", when=at.when, end=label(at.period.close, say.lang))
        return " · ".join(filter(None, (period, at.ledger.company.exchange)))
    members, week = len(turn.kit.knows.peers()), at.ledger.quote("return_1w")
    if week and turn.kit.template.home("week"):
        return say("report.week", count=members, end=label(week.period, say.lang))
    return say("report.members", count=members, when=at.when)


def _own_heading(part: Part) -> list[str]:
    return [part.heading] if part.heading != part.standard_heading and len(part.heading) <= LONGEST_HEADING else []


def _table(exhibit: Exhibit | None) -> Table | None:
    return exhibit.body if exhibit and isinstance(exhibit.body, Table) else None


def _authorship(turn: Work, outline: Outline, drafts: Iterable[Draft]) -> str:
    say = turn.kit.say
    if not turn.kit.models:
        return say("report.no_model")
    origins = Counter(paragraph.origin for draft in drafts for paragraph in draft.paragraphs)
    return say(
        "report.by_model",
        models=say.list(turn.kit.models),
        outline=say("report.own_outline" if outline.by_model else "report.standard_outline"),
        total=origins.total(),
        **{origin: origins[origin] for origin in ("first_time", "revised", "replaced", "standard")},
    )
