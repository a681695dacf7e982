"""Who pays the company, and how that has changed."""

from collections.abc import Iterator

from chatreport.analysis.findings.drivers import parts
from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import Record, claim, last_year, record, value
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, rule
from chatreport.ledger import Fact

STALE = 3  # a split of revenue is sought in this many fiscal years


def split(study: Study, axis: str) -> list[Line]:
    """The parts, largest first, in the last year that was split."""
    years = reversed(last_year(study).history(STALE))
    found = ([part for part in parts(year, axis) if part.get("share") and value(part) > 0] for year in years)
    return next((lines for lines in found if len(lines) > 1), [])


def share(part: Line) -> Fact:
    found = part.get("share")
    assert found
    return found


def _gain(part: Record) -> float:
    return share(part.last).value - share(part.first).value


def shifts(lines: list[Line]) -> list[Record]:
    """The parts that have a record, the one that gained most of the mix first."""
    records = [each for each in map(record, lines) if each and each.first.get("share")]
    return sorted(records, key=_gain, reverse=True)


@rule("business_mix", "region_mix")
def mix(study: Study) -> Iterator[Finding]:
    for axis in ("business", "region"):
        if lines := split(study, axis):
            yield _mix(lines, axis)


def _mix(lines: list[Line], axis: str) -> Finding:
    (lead, second, *_), say, moves = lines, lines[0].say, shifts(lines)
    said = {"name": lead.name, "segment": lead.segment, "share": share(lead), "level": lead.level, "when": lead.when}
    moved = [each for each in (*moves[:1], *moves[-1:]) if abs(_gain(each)) > 0.02]
    proof, key, rising = [say("business_mix.lead", **said)], "dominant" if share(lead).value > 0.5 else "spread", lead
    if own := next((each.first for each in moved if each.last == lead), None):
        proof.append(say("business_mix.lead_moved", segment=lead.segment, then=own.when, was=share(own)))
    others = [each for each in moved if each.last != lead and len(lines) > 2]  # of two, one's gain is the other's loss
    if len(lines) > 2 and all(each.last != second for each in others):
        proof.insert(1, say("business_mix.next", segment=second.segment, share=share(second)))
    for each in others:
        ends = {"then": each.first.when, "was": share(each.first), "when": lead.when, "now": share(each.last)}
        proof.append(say("business_mix.moved", segment=each.last.segment, way=_gain(each), **ends))
    gist = say("business_mix.gist", **said)
    if moved and _gain(moved[0]) > 0:
        key, rising = "tightening" if moved[0].last == lead else "shifting", moved[0].last
        ends = {"then": moved[0].first.when, "was": share(moved[0].first), "when": lead.when, "now": share(rising)}
        gist = say("business_mix.gist_moved", segment=rising.segment, **ends)
    return claim(f"{axis}_mix.{key}", lead, 0.7, proof, gist, lead=lead.segment, rising=rising.segment)
