"""Lists of names, periods and figures that answer to one another, as in "2023/2024年分别为5/6亿元"."""

from collections.abc import Iterator
from dataclasses import replace

from chatreport.checking.lexicon import phrase
from chatreport.checking.times import When
from chatreport.checking.tokens import Scanner, Token, merged

LONGEST_RUN = 12
_RUN_KINDS = ("figure", "when", "basis", "metric", "segment", "company", "gaap")


def gathered(tokens: list[Token], scanner: Scanner) -> list[Token]:
    """With each list as one token that holds its members."""
    return _runs(_shared_endings(_ratios(_unzipped(tokens)), scanner))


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
                stray = tokens[first + 1].text == "/" or any(token.kind == "respectively" for token in tokens)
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


def unrolled(tokens: list[Token]) -> Iterator[list[Token]]:
    """The sentence once for each place in its runs of figures. A run of another length stays as it is."""
    lengths = sorted({len(token.run) for token in tokens if token.kind == "figure" and token.run})
    for length in lengths:
        for place in range(length):
            yield [token.run[place] if len(token.run) == length else token for token in tokens]
    if not lengths:
        yield tokens
