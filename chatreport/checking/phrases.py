"""Join neighbouring tokens: a period's parts, a figure and its "about", a range's ends."""

import re
from dataclasses import replace

from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import is_chinese, listed, period_glue
from chatreport.checking.runs import LONGEST_RUN, gathered
from chatreport.checking.tokens import EXPECTATIONS, MOVES, Scanner, Token, merged

BOUNDS = ("about", "nearly", "over", "under")
_DASH = re.compile(r" ?[-–—~至到] ?")


def read(scanner: Scanner, flat: str, start: int, end: int) -> list[Token]:
    tokens = _periods(scanner.scan(flat, start, end), flat)
    tokens = gathered(_bounds(_ranges(tokens, flat)), scanner)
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
    if token.text == "gain" and at and tokens[at - 1].kind == "figure" and tokens[at - 1].value.unit != "money":
        return replace(token, kind="up")
    ahead = [each.kind for each in tokens[at + 1 : at + 4] if each.kind != "reports"]
    if token.kind in ("beat", "miss") and ahead[:2] == ["when", "figure"] and tokens[at + 1].value.relative:
        return replace(token, kind="above" if token.kind == "beat" else "below")  # "beat last year's"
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
