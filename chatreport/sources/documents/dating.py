"""Place documents in a company's calendar, and keep only what was public on the as-of date."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from chatreport.ledger import Calendar, Company, Fact, Ledger, Period
from chatreport.passages import Document
from chatreport.sources.documents.copies import Copies
from chatreport.sources.documents.identify import cited
from chatreport.sources.documents.mentions import is_about, names_of
from chatreport.sources.documents.parsed import Parsed, Unsettled
from chatreport.sources.documents.results import per_share_facts
from chatreport.sources.documents.segments import segment_facts

LONGEST_WAIT = timedelta(days=90)  # from a quarter's end to its release; after that a release is the next quarter's


@dataclass
class Settled:
    documents: list[Document] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)  # from their tables, and not yet in the ledger
    unused: dict[str, str] = field(default_factory=dict)  # file: why none of it was used
    notes: list[str] = field(default_factory=list)


def settle(
    documents: Iterable[Document],
    ledger: Ledger,
    as_of: date | None,
    filed: Mapping[date, date],
    announced: Iterable[date] = (),
) -> Settled:
    """Date a company's documents and drop duplicates. With an as-of date, drop what is later or undated.

    `filed` gives the day on which each period's statements first came out, by period end, and `announced` the days
    on which results were released.
    """
    unsettled = [document for document in documents if isinstance(document, Unsettled)]
    years_ahead = _years_ahead(unsettled, ledger.calendar)
    placed = [_placed(document, ledger.calendar, years_ahead) for document in unsettled]
    dates = _Dates(placed, ledger.calendar, filed, sorted(announced))
    kept, unused = _sift(sorted(map(dates.dated, placed), key=_preference), ledger.company, as_of)
    public = [document for document in kept if document.label == "public"]  # a fact or a note carries no label
    facts = [*segment_facts(public, ledger), *per_share_facts(public, ledger)]
    return Settled([_final(document) for document in kept], facts, unused, dates.notes(public))


def _sift(documents: list[Unsettled], company: Company, as_of: date | None) -> tuple[list[Unsettled], dict[str, str]]:
    """The documents to keep, and why each file that has none among them was dropped."""
    kept: list[Unsettled] = []
    copies, dropped = Copies(), defaultdict[str, Counter[str]](Counter)
    for document in documents:
        if reason := _objection(document, company, as_of) or copies.objection(document):
            dropped[document.file][reason] += 1
        else:
            kept.append(document)
    used = {document.file for document in kept}
    return kept, {file: reasons.most_common(1)[0][0] for file, reasons in dropped.items() if file not in used}


def _years_ahead(documents: list[Unsettled], calendar: Calendar) -> int:
    """How far the company's own names for its years run ahead of the calendar's, as a retailer's may."""
    stated = ((one.parsed.fiscal, one.parsed.period_end) for one in documents if one.parsed.form == "earnings release")
    gaps = Counter(fiscal[0] - calendar.fiscal(Period(None, end))[0] for fiscal, end in stated if fiscal and end)
    return gaps.most_common(1)[0][0] if gaps else 0


def _placed(document: Unsettled, calendar: Calendar, years_ahead: int) -> Unsettled:
    """The document with the calendar's own period end, and without a date on which it cannot have come out."""
    parsed, published = document.parsed, document.published
    ends = [parsed.period_end] if parsed.period_end else []
    ends += [calendar.period(parsed.fiscal[0] - years_ahead, parsed.fiscal[1]).end] if parsed.fiscal else []
    if document.kind != "filing":  # a date may be an earlier period's, and the later reading leaks nothing
        ends.sort(key=calendar.number, reverse=True)
    if parsed.form and published and ends and abs(published - ends[0]) <= timedelta(days=3):
        published = None  # a file named for its period's last day
    if parsed.form and published and document.kind != "filing":  # results come out in the quarter that follows
        timely = [end for end in ends if end < published <= end + LONGEST_WAIT]
        ends = timely or ends or [_last_end(calendar, published)]
    if not ends:
        return document
    close = calendar.shift(Period(None, ends[0]))
    if not parsed.form:
        return replace(document, period_end=close.end)
    published = published if published and published > ends[0] else None
    return replace(
        document, title=cited(parsed.form, calendar.fiscal(close)), period_end=close.end, published=published
    )


def _last_end(calendar: Calendar, day: date) -> date:
    nearest = calendar.shift(Period(None, day))
    return nearest.end if nearest.end < day else calendar.shift(nearest, -1).end


class _Dates:
    """When results came out, for the documents that do not say."""

    def __init__(
        self, documents: list[Unsettled], calendar: Calendar, filed: Mapping[date, date], announced: list[date]
    ) -> None:
        self.filed = {calendar.shift(Period(None, end)).end: day for end, day in filed.items()}
        self.announced, self.assumed = announced, set[str]()
        releases = (one for one in documents if one.parsed.form in ("earnings release", "earnings call"))
        self.released = dict(
            sorted((one.period_end, one.published) for one in releases if one.period_end and one.published)
        )

    def dated(self, document: Unsettled) -> Unsettled:
        end = document.period_end
        if not (document.parsed.form and end) or document.parsed.form.endswith("/A"):  # an amendment comes later
            return document
        if document.kind == "filing":  # it is signed on or before the day it is filed
            return replace(
                document, published=max(filter(None, (document.published, self.filed.get(end))), default=None)
            )
        if published := document.published or self.released.get(end) or self._announcement(end):
            return replace(document, published=published)
        self.assumed.add(document.id)
        return replace(document, published=self.filed.get(end))

    def _announcement(self, end: date) -> date | None:
        """The last before the statements were filed: an earlier one is a warning or a preview."""
        latest = self.filed.get(end) or end + LONGEST_WAIT
        return max((day for day in self.announced if end < day <= min(latest, end + LONGEST_WAIT)), default=None)

    def notes(self, documents: Iterable[Unsettled]) -> list[str]:
        titles = [document.title for document in documents if document.id in self.assumed and document.published]
        if not titles:
            return []
        return [f"These state no date, so each is dated by the filing of its period's statements: {', '.join(titles)}."]


def _preference(document: Unsettled) -> tuple[date, bool, bool, int, str]:
    """Oldest first and, of two copies, the public one, and not the PDF, whose layout had to be inferred."""
    paged = any(passage.place.startswith("p. ") for passage in document.passages[:1])
    return document.published or date.max, document.label != "public", paged, -len(document.passages), document.file


def _objection(document: Unsettled, company: Company, as_of: date | None) -> str:
    if not (document.passages or document.parsed.tables):
        return "holds no prose to cite"
    if _about_another(document.parsed, company):
        return f"not about {company.name}"
    if as_of and document.published is None:
        return "undated, so it is kept out of a back-dated run; put its date in the file's name as YYYY-MM-DD"
    if as_of and document.published and document.published > as_of:
        return f"published after {as_of}"
    return ""


def _about_another(parsed: Parsed, company: Company) -> bool:
    if parsed.company:
        return not is_about(parsed, company)
    names_issuer = parsed.form and parsed.form not in ("CFO commentary", "earnings supplement")
    return bool(names_issuer) and company.name != company.id and not names_of(company).search(parsed.opening)


def _final(document: Unsettled) -> Document:
    title, published, end = document.title, document.published, document.period_end
    passages = [replace(passage, title=title, published=published, period_end=end) for passage in document.passages]
    return Document(
        document.id, title, document.kind, document.file, document.company, published, end, document.label, passages
    )
