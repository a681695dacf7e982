"""Join neighbouring tokens: a period's parts, a figure and its "about", a range's ends, a run's members."""

import re
from collections.abc import Iterator
from dataclasses import replace

from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import is_chinese, listed, period_glue, phrase
from chatreport.checking.times import When
from chatreport.checking.tokens import EXPECTATIONS, MOVES, Scanner, Token, merged

BOUNDS = ("about", "nearly", "over", "under")
LONGEST_RUN = 12
_RUN_KINDS = ("figure", "when", "basis", "metric", "segment", "company", "gaap")
_DASH = re.compile(r" ?[-–—~至到] ?")


def read(scanner: Scanner, flat: str, start: int, end: int) -> list[Token]:
    tokens = _periods(scanner.scan(flat, start, end), flat)
    tokens = _runs(_shared_endings(_ratios(_unzipped(_bounds(_ranges(tokens, flat)))), scanner))
    return [each for at in range(len(tokens)) for each in _gap(tokens, at) or [_in_place(tokens, at)]]


def _gap(tokens: list[Token], at: int) -> list[Token]:
    """ "15% below a year ago" reads as "15% lower than a year ago"."""
    token = tokens[at]
    if token.kind not in ("above", "below", "over", "under") or not at or tokens[at - 1].kind != "figure":
        return []
    if token.text in ("over", "under") or any(each.kind in EXPECTATIONS for each in tokens[at + 1 : at + 8]):
        return []
    return [replace(token, kind="up" if token.kind in ("above", "over") else "down"), replace(token, kind="versus")]


def _in_place(tokens: list[Token], at: int) -> Token:
    token = tokens[at]
    if at and tokens[at - 1].kind == "metric" and token.text.lower() in listed("share_nouns"):
        return replace(token, kind="share")
    if token.kind == "metric" and token.value.verb:
        following = next(
            (each for each in tokens[at + 1 : at + 5] if each.kind not in ("filler", "record", "whole", "of")), token
        )
        return (
            token if following.kind == "figure" and following.value.unit != "percent" else replace(token, kind="verb")
        )
    if token.kind == "when" and (
        any(each.kind == "since" and each.text.isascii() for each in tokens[max(at - 2, 0) : at])
        or any(each.kind == "since" and not each.text.isascii() for each in tokens[at + 1 : at + 2])
    ):
        return replace(token, kind="start")  # "since 2008" is not the period under discussion
    following = tokens[at + 1] if at + 1 < len(tokens) else token
    if following.kind == "metric" and following is not token and token.text in listed("adjusted_names"):
        return replace(token, kind="adjusted")
    if following.kind == "when" and (token.text == "与" or (token.kind == "basis" and not token.text.isascii())):
        return replace(token, kind="versus")  # 环比二季度
    return replace(token, kind="word") if _is_label(tokens, at) else token


def _periods(tokens: list[Token], flat: str) -> list[Token]:
    joined: list[Token] = []
    last = -1
    for token in tokens:
        if token.kind == "when" and last >= 0 and token.start - joined[last].end < 24:
            gap = re.sub(r"\s+", " ", flat[joined[last].end : token.start])
            if period_glue().fullmatch(gap) and (whole := joined[last].value.joined(token.value)):
                joined[last:] = [merged([joined[last], token], value=whole)]
                continue
        last = len(joined) if token.kind == "when" else last
        joined.append(token)
    return [_years(token) if token.kind == "when" and token.value.last_year else token for token in joined]


def _years(token: Token) -> Token:
    years = range(token.value.year, token.value.last_year + 1)[:LONGEST_RUN]
    members = tuple(replace(token, value=replace(token.value, year=year, last_year=0)) for year in years)
    return replace(token, run=members) if len(members) > 1 else token


def _ranges(tokens: list[Token], flat: str) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        back = next((at for at in (1, 2) if len(joined) >= at and joined[-at].kind == "figure"), 0)
        if token.kind == "figure" and back and (whole := _range(joined[-back - 1 :], back, token, flat)):
            joined[-back:] = [whole]
        else:
            joined.append(token)
    return joined


def _range(before: list[Token], back: int, last: Token, flat: str) -> Token | None:
    first, opener = before[-back], before[0].kind if len(before) > back else ""
    low, high = first.value.like(last.value), last.value.like(first.value)
    gap = flat[first.end : last.start]
    dashed = _DASH.fullmatch(gap) or (not gap and high.sign < 0)
    worded = back == 2 and before[-1].kind in ("and", "to")
    worded = worded and (opener == "between" or (before[-1].kind == "to" and opener != "from" and low != first.value))
    # "Of 7% to 8%" is a range, where "an increase of $1bn to $9bn" is not.
    worded = worded or (opener == "of" and back == 2 and before[-1].text == "to" and high.size < 1.3 * low.size)
    if not (dashed or worded) or low.unit != high.unit or not low.size < high.size or low.upper:
        return None
    if back == 2 and is_chinese(gap) and not first.value.bare and opener in (*MOVES, "from"):  # 增长5亿元至100亿元
        return None
    return merged([first, last], value=replace(low, upper=high.size / low.factor))


def _bounds(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        while token.kind == "figure" and joined and joined[-1].kind in (*BOUNDS, "minus", "between"):
            kind = joined.pop().kind
            change = {"sign": -1} if kind == "minus" else {"bound": kind} if kind in BOUNDS else {}
            token = replace(token, value=replace(token.value, **change))
        if token.kind == "figure" and joined and joined[-1].kind in ("above", "below") and not token.value.bound:
            bound = "over" if joined[-1].kind == "above" else "under"
            # After a comma or a figure, "above 14%" compares with another figure.
            if len(joined) > 1 and joined[-2].kind not in ("comma", "figure"):
                token = replace(token, value=replace(token.value, bound=bound))
                joined.pop()
        joined.append(token)
    return joined


def _unzipped(tokens: list[Token]) -> list[Token]:
    """ "$5bn or 4% and $6bn or 5%, respectively" is a list of amounts and a list of percentages."""
    if not any(token.kind == "respectively" for token in tokens):
        return tokens
    tokens = list(tokens)
    for at in range(len(tokens)):
        shape = [token.kind if token.kind == "figure" else token.text for token in tokens[at : at + 7]]
        if shape == ["figure", "or", "figure", "and", "figure", "or", "figure"]:
            tokens[at : at + 7] = [tokens[at + place] for place in (0, 3, 4, 1, 2, 3, 6)]
    return tokens


def _ratios(tokens: list[Token]) -> list[Token]:
    """The stroke in "capex/sales" divides. In a list of lines, revenue would come first."""
    if any(token.kind == "respectively" for token in tokens):
        return tokens
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    strokes = {
        stroke.start
        for part, stroke, whole in triples
        if stroke.text == "/" and part.kind == whole.kind == "metric" and whole.value.metrics[0] == "revenue"
    }
    return [replace(token, kind="as_share") if token.start in strokes else token for token in tokens]


def _shared_endings(tokens: list[Token], scanner: Scanner) -> list[Token]:
    """Complete the names in "gross and operating margins" and 销售/管理费用率."""
    tokens = list(tokens)
    for at in range(len(tokens) - 1, 1, -1):
        if at >= len(tokens) or tokens[at].kind != "metric" or tokens[at - 1].kind != "and":
            continue
        ending = phrase(tokens[at].text)
        for size in (4, 3, 2, 1):
            head = tokens[max(at - 1 - size, 0) : at - 1]
            words = phrase(" ".join(token.text for token in head))
            meanings = (scanner.known.get((*words, *ending[cut:])) for cut in range(1, len(ending)))
            if (meaning := next((each for each in meanings if each and each[0] == "metric"), None)) and words:
                cut = next(cut for cut in range(1, len(ending)) if scanner.known.get((*words, *ending[cut:])))
                text = " ".join((*words, *ending[cut:]))
                tokens[at - 1 - len(head) : at - 1] = [merged(head, kind="metric", value=meaning[1], text=text)]
                break
    return tokens


def _runs(tokens: list[Token]) -> list[Token]:
    lists = list(_lists(tokens))
    partners = {len(members) for _, _, members in lists if members[0].kind != "figure"}
    partners |= {len(token.run) for token in tokens if token.run}
    joined = list(tokens)
    for first, last, members in reversed(lists):
        if members[0].kind == "figure":
            members = [replace(member, value=member.value.like(members[-1].value)) for member in members]
            if len(members) not in partners and (recall := _recalled(tokens[:first], len(members))):
                joined[first : last + 1] = [recall, replace(members[-1], start=members[0].start, run=tuple(members))]
                continue
            if len(members) not in partners:
                stray = any(token.kind == "respectively" for token in tokens)
                by_start = {each.start: replace(each, value=replace(each.value, stray=stray)) for each in members}
                joined[first : last + 1] = [by_start.get(token.start, token) for token in joined[first : last + 1]]
                continue
        elif members[0].kind == "when":
            members = _share_parts(members)
        joined[first : last + 1] = [
            replace(members[0 if members[0].kind == "gaap" else -1], start=members[0].start, run=tuple(members))
        ]
    return joined


def _recalled(before: list[Token], count: int) -> Token | None:
    """In 营收10亿元,净利润2亿元,同比分别增长5%、8% the run goes back over the lines already named."""
    names = [token for token in before if token.kind == "metric"][-count:]
    since = [token.kind for token in before if names and token.start > names[-1].start]
    if (
        len(names) < count
        or "respectively" not in since[-6:]
        or "figure" not in since
        or any(name.run for name in names)
    ):
        return None
    members = tuple(replace(before[-1], kind="recall", value=name.start) for name in names)
    return replace(members[-1], run=members)


def _lists(tokens: list[Token]) -> Iterator[tuple[int, int, list[Token]]]:
    at = 0
    while at < len(tokens):
        members, last, closed = [tokens[at]], at, (0, at)
        while tokens[at].kind in _RUN_KINDS and len(members) < LONGEST_RUN:
            ahead = tokens[last + 1 : last + 4]
            kinds = [token.kind for token in ahead]
            gap = (
                2
                if kinds[:2] == ["comma", "and"] or (kinds[:1] == ["and"] and ahead[1:] and ahead[1].text == "the")
                else 1
            )
            if len(ahead) <= gap or kinds[0] not in ("and", "comma") or not _alike(members[-1], ahead[gap]):
                break
            members.append(ahead[gap])
            last += gap + 1
            if (
                "and" in kinds[:gap]
                and ahead[0].text != "or"
                and (len(members) > 2 or kinds[0] == "and" or tokens[at].kind in ("figure", "when"))
            ):
                closed = len(members), last
        if closed[0]:
            yield at, closed[1], members[: closed[0]]
        at = closed[1] + 1


def _alike(one: Token, other: Token) -> bool:
    if one.kind == "gaap":
        return other.kind == "adjusted"
    if one.kind != other.kind or one.run or other.run:
        return False
    if one.kind == "metric":
        return not (one.value.verb or other.value.verb)
    return one.kind != "figure" or one.value.unit in ("count", other.value.unit)


def _share_parts(members: list[Token]) -> list[Token]:
    """Each of "Q2 and H1 2025" has the year; each of "December 31, 2023 and 2024" has the day."""
    first, last = members[0].value, members[-1].value
    shared = []
    for member in members:
        when: When = member.value
        if when == When(year=when.year, forecast=when.forecast):
            whole = member.text.endswith(("年", "年度"))  # 2023年及2024年一季度 begins with a whole year
            when = when.filled(last if last.quarter and not whole else first)
        elif not (when.year or when.month or when.relative):
            ending = When(last.year or first.year, month=last.month, day=last.day)
            when = when.filled(ending)
        shared.append(replace(member, value=when))
    return shared


def _is_label(tokens: list[Token], at: int) -> bool:
    """A bare whole number after a name is part of it: iPhone 16, Microsoft 365, 茅台1935."""
    token = tokens[at]
    figure: Figure = token.value
    if token.kind != "figure" or token.run or not figure.bare or (figure.step < 1 and at == 0):
        return False
    before = tokens[at - 1] if at else None
    if not before or "," in token.text or before.kind not in ("word", "segment", "company"):
        return False
    if is_chinese(before.text):
        return before.kind != "word" and figure.step == 1
    return not before.text.islower() and (at > 1 or before.kind != "word" or not before.text.endswith("s"))


def unrolled(tokens: list[Token]) -> Iterator[list[Token]]:
    """The sentence once for each place in its runs of figures. A run of another length stays as it is."""
    lengths = sorted({len(token.run) for token in tokens if token.kind == "figure" and token.run})
    for length in lengths:
        for place in range(length):
            yield [token.run[place] if len(token.run) == length else token for token in tokens]
    if not lengths:
        yield tokens
