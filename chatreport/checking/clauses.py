"""Cut a sentence into clauses, and give each its period and the period that it compares with."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from chatreport.checking.times import When
from chatreport.checking.tokens import MOVES, Token

_BREAKS = ("comma", "semicolon", "colon", "open", "close", "and", "link", "because", "versus")
_COMPARES = ("versus", "from", "above", "below")


@dataclass
class Clause:
    tokens: list[Token] = field(default_factory=list)
    base: bool = False  # it gives what something else is compared with: "against 14.7% a year earlier"
    explains: bool = False  # it follows a cause cue
    whens: list[When | None] = field(default_factory=list)  # what its figures may be for; None is the context
    anchor: When | None = None  # the period that the sentence had come to, which partial whens lean on
    against: list[When] = field(default_factory=list)  # what its changes are measured from
    by_rate: bool = False  # `against` is the period of another percentage: "up 16%, against 8% in Q4"
    stated: bool = False  # `against` is in so many words

    def first(self, *kinds: str) -> Token | None:
        return next((token for token in self.tokens if token.kind in kinds), None)

    @property
    def when(self) -> When | None:
        """Its own period, from parts that need not stand together: "Q4 revenue for fiscal 2024"."""
        whole: When | None = None
        for token in self.tokens:
            if token.kind == "when":
                whole = token.value if whole is None else whole.joined(token.value) or _fuller(whole, token.value)
        return whole


def _fuller(first: When, second: When) -> When:
    return second if first.relative or (first.day and not first.quarters) else first


def split(tokens: list[Token]) -> list[Clause]:
    clauses = [Clause()]
    for at, token in enumerate(tokens):
        current, ahead = clauses[-1], [each for each in tokens[at + 1 : at + 6] if each.kind != "filler"]
        if _runs_on(token, current):
            continue
        if _compares(token, current, ahead):
            clauses.append(Clause(base=True, explains=current.explains))
        elif token.kind in _BREAKS and not _joins_names(token, current, ahead):
            explains = token.kind == "because" or (current.explains and token.kind == "and")
            clauses.append(Clause(explains=explains))
        elif current.base and _resumes(token, current, ahead):
            clauses.append(Clause(against=[current.when] if current.when else [], stated=bool(current.when)))
        clauses[-1].tokens.append(replace(token, kind="of") if token.kind == "from" and not clauses[-1].base else token)
    _extend_bases(clauses)
    _give_periods(clauses)
    _give_bases(clauses)
    return clauses


def _runs_on(token: Token, current: Clause) -> bool:
    """The mark in "At $5bn, revenue was up" or in "(FY24: $4bn)" does not end a clause."""
    kinds = [each.kind for each in current.tokens if each.kind != "filler"]
    fronted = token.kind == "comma" and kinds == ["to", "figure"] and current.tokens[0].text == "At"
    closes = token.kind == "versus" and current.base and current.tokens[0].text == "与"  # 与去年相比
    return fronted or closes or (token.kind == "colon" and kinds == ["open", "when"])


def _compares(token: Token, current: Clause, ahead: list[Token]) -> bool:
    following = ahead[0] if ahead else token
    if token.kind == "versus":
        return True
    if token.kind in _COMPARES:
        loss = following.kind == "metric" and any(each.kind == "figure" for each in ahead[1:3])
        return loss or following.kind in ("figure", "when", "growth", *MOVES)
    changed = current.first("figure", *MOVES) is not None
    if token.text in ("on", "over") and following.kind == "figure":  # a 5% increase on the $4bn of a year ago
        return bool(current.tokens) and current.tokens[-1].kind in MOVES and current.first("figure") is not None
    relative = following.kind == "when" and following.value.relative
    return (
        changed
        and following.kind == "when"
        and (
            (token.text == "on" and not following.value.day)
            or (token.text == "over" and (relative or bool(following.value.year)))
        )
    )


def _joins_names(token: Token, current: Clause, ahead: list[Token]) -> bool:
    """In "cash and marketable securities" the "and" is inside a name."""
    last = current.tokens[-1].kind if current.tokens else ""
    named = ("word", "metric", "segment")
    return (
        token.kind == "and"
        and last in named
        and bool(ahead)
        and ahead[0].kind in named
        and not current.first("figure", *MOVES)
    )


def _resumes(token: Token, base: Clause, ahead: list[Token]) -> bool:
    """The main thread picks up again at "to" in "from 5 to 6", and at 增长 in 较上年增长5%."""
    if not base.first("when", "figure"):
        return False
    signed = (
        token.kind == "figure" and token.value.sign and base.tokens[-1].kind == "when" and token.value.unit != "money"
    )
    verb = token.kind in (*MOVES, "flat", "quicker", "slacker") and not any(
        each.kind in ("of", "when") for each in ahead[:1]
    )
    return bool(signed) or verb or (token.kind == "to" and base.tokens[0].kind == "from")


def _extend_bases(clauses: list[Clause]) -> None:
    """In "against $5m, or $1.20 a share, a year ago" all three clauses are about the base."""
    for before, clause in pairwise(clauses):
        opener = clause.tokens[0]
        empty = not clause.first("metric", "segment", "word", "verb", "basis", "to", "because", *MOVES)
        carries = before.base and (
            before.first("figure") or len(before.tokens) == 1 or before.tokens[0].kind not in _COMPARES
        )
        carries = carries or (before.base and opener.kind == "open" and not clause.when)
        if (
            carries
            and empty
            and opener.kind in ("comma", "and", "open", "close")
            and not (before.when and before.first("figure") and clause.when)
        ):
            clause.base = True


def _give_periods(clauses: list[Clause]) -> None:
    anchor: When | None = None
    resumed: list[When | None] = []  # the anchor to go back to after an aside: "6.6%,12Q3为6.3%"
    for at, clause in enumerate(clauses):
        if resumed and clause.first("metric"):
            anchor = resumed.pop()
        anchor = _recalled(clause, clauses[:at]) or anchor
        clause.anchor = anchor
        if clause.base:
            later = (each.when for each in _while(clauses[at:], base=True))
            earlier = (each.when for each in _while(clauses[at::-1], base=True))
            clause.whens = [next(filter(None, later), None) or next(filter(None, earlier), None)]
        elif own := clause.when:
            if anchor and anchor.relative and (own.quarter or own.year):  # back from "a year ago"
                clause.anchor = anchor = None
            clause.whens = [own if anchor or own.year or own.latest else _dated(own, clauses[at + 1 :])]
            if not clause.explains and (clause.first("figure") or not own.relative or not at):
                aside = at and clause.first("figure") and not clause.first("metric") and (own.relative or own.year)
                aside = aside or (clause.first("open") and clause.first("figure"))
                resumed = resumed or [anchor] if aside and not clause.first("to") else []
                anchor = _leaning(clause.whens[0], anchor)
        else:
            clause.anchor, clause.whens = None, [anchor] if anchor else _trailing(clauses[at + 1 :])
    _anchor_bases(clauses)


def _recalled(clause: Clause, before: list[Clause]) -> When | None:
    """In "since 2023, when revenue was $5bn" the clause is about the time just named."""
    if not clause.tokens or clause.tokens[0].text != "when":
        return None
    named = (token.value for each in before[-2:] for token in each.tokens if token.kind in ("when", "start"))
    return next(reversed(list(named)), None)


def _anchor_bases(clauses: list[Clause]) -> None:
    main: When | None = None
    start: When | None = None  # in "sales went from 4 in 2023 to 5, and EPS from 1 to 2" both set out from 2023
    for clause in clauses:
        if clause.base:
            clause.anchor = main
            if clause.tokens[0].kind == "from":
                start = clause.whens[0] or start
                clause.whens = [start]
            if main and main.last_year and not clause.whens[0]:  # over 2020-23 it rose "from" the first year's value
                clause.whens = [When(year=main.year)]
        elif clause.first("figure", *MOVES) or main is None:
            main = _leaning(clause.whens[0], clause.anchor)


def _leaning(when: When | None, anchor: When | None) -> When | None:
    if when == When(quarters=1) and anchor:
        return replace(anchor, quarters=1)
    if when and anchor and not (when.year or when.relative or when.latest or anchor.day):
        return replace(when, year=anchor.year, forecast=when.forecast or anchor.forecast)
    return when or anchor


def _while(clauses: list[Clause], base: bool) -> Iterator[Clause]:
    for at, clause in enumerate(clauses):
        if clause.base != base or (at and clause.tokens and clause.tokens[0].kind == "versus" and clause.when):
            return
        yield clause


def _dated(when: When, later: list[Clause]) -> When:
    """Take the year from the end of "for the quarter, and the first half, of fiscal 2026"."""
    years = (
        each.when.year
        for each in takewhile(lambda each: each.tokens[0].kind != "open", later)
        if not each.base and each.when and each.when.quarter and not each.explains
    )
    return replace(when, year=next(filter(None, years), 0)) if when.quarter and not when.relative else when


def _trailing(later: list[Clause]) -> list[When | None]:
    """A period at the end of a sentence reaches back, but less surely over another figure."""
    for clause in later:
        if (
            clause.explains
            or (clause.tokens and clause.tokens[0].kind in ("semicolon", "link", "open") and not _is_date(clause))
            or (clause.first("word") and not clause.first("figure"))
        ):
            break
        when, figure = clause.first("when"), clause.first("figure", *MOVES)
        if when and not clause.base and not when.value.relative and not clause.first("word", "since", "forecast"):
            if figure and figure.start > when.start:
                break
            return [clause.when, None] if figure and clause.first("metric", "segment") else [clause.when]
    return [None]


def _is_date(clause: Clause) -> bool:
    return clause.tokens[0].kind == "open" and all(each.kind in ("when", "filler", "of") for each in clause.tokens[1:])


def _give_bases(clauses: list[Clause]) -> None:
    fronted: list[When] = []
    said = [token.value for clause in clauses for token in clause.tokens if token.kind == "basis"]
    for at, clause in enumerate(clauses):
        own = [
            token.value
            for token in clause.tokens
            if token.kind == "basis" or (token.kind == "start" and clause.first(*MOVES))
        ]
        if not any(each.first("figure", "metric", "word", *MOVES) for each in clauses[: at + 1]):
            fronted = own or ([clause.when] if clause.base and clause.when else fronted)
        following = None if clause.base else _next_base(clauses[at + 1 : at + 6])
        compared = [following.whens[0]] if following and following.whens[0] else []
        if following and not compared and (basis := following.first("basis")):
            compared = [basis.value]
        rate = following and following.first("figure")
        clause.by_rate = bool(rate and rate.value.unit == "percent" and not own)
        if stated := own[-1:] or clause.against or compared or fronted:
            clause.against, clause.stated = stated, True
        elif following and following.first("figure"):
            clause.against = [When(shift=-4), When(shift=-1)]
        else:
            clause.against = list(dict.fromkeys([When(shift=-4), *said]))
    for before, clause in pairwise(clauses):
        if clause.base and not clause.first("basis") and before.stated and not clause.whens[0]:
            clause.against, clause.stated = before.against, True


def _next_base(later: list[Clause]) -> Clause | None:
    for at, clause in enumerate(later):
        if clause.base:
            resumed = any(each.stated and each.against and each.first(*MOVES) for each in later[at + 1 : at + 2])
            growth = clause.first("growth", *MOVES) or clause.tokens[0].text in ("after", "following")
            return None if resumed or growth else clause
        if clause.first("metric", "segment", "word", "basis", "because", *MOVES):
            break
    return None
