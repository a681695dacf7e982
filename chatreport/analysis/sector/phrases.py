"""What the findings about a group share: naming a member, and setting its figures in a sentence."""

from collections.abc import Iterable

from chatreport.analysis.findings.finding import Finding, finding
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study
from chatreport.analysis.wording import Wording
from chatreport.ledger import Fact


def found(key: str, study: Study, materiality: float, proof: list[str], gist: str = "", **slots: object) -> Finding:
    """With no move to look a cause up for: what one member says of itself is not the group's reason."""
    return finding(key, study.at, materiality, proof, gist, "", **slots).model_copy(
        update={"metric": "", "direction": 0}
    )


def whose(name: str, say: Wording) -> str:
    """NVIDIA's, Kohl’s, Texas Instruments'; in Chinese, a Latin name is kept clear of the figure after it."""
    if say.lang == "zh":
        return name + ("的" if name[-1].isdigit() else " " * name[-1].isascii())
    return name if name.endswith(("'s", "’s")) else name + ("'" if name.endswith("s") else "'s")


def names(group: Iterable[str], say: Wording, most: int = 4) -> str:
    group = list(group)
    return say.list(group) if len(group) <= most else say("member.others", names=say("join.comma").join(group[:most]))


def moved(line: Line) -> str:
    """A member's line with its own period, since fiscal years differ."""
    return of_member(line, line.moved()) if line.level else ""


def grew(line: Line) -> str:
    """Its revenue growth alone."""
    return of_member(line, line.say("member.grew", growth=line.growth)) if line.growth else ""


def of_member(line: Line, clause: str) -> str:
    return line.say("member.dated", whose=whose(line.ledger.company.name, line.say), clause=clause, when=when(line))


def of_group(line: Line, yoy: bool = False) -> str:
    key = "group.dated" if line.growth or line.in_points else "group.stood"
    return line.say(key, clause=line.moved(yoy), when=when(line))


def when(line: Line) -> str:
    if line.period.quarters < 4 or line.ledger.calendar.fiscal(line.period)[1] == 4:
        return line.when
    return line.say("member.twelve_months", when=line.at(line.ledger.calendar.shift(line.period, 0, 1)).when)


def quoted(name: str, fact: Fact | None, at: Line) -> str:
    """ "NVIDIA's weekly return was 6.3%", or "its" with no name."""
    if fact is None:
        return ""
    key = "member.was" if fact.metric.startswith("return") else "member.is"
    return at.say(
        key, whose=whose(name, at.say) if name else at.say("member.its"), name=at(fact.metric).name, level=fact
    )
