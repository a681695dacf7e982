"""Tell a level from a change or a growth rate, and which way it went."""

from dataclasses import replace
from itertools import dropwhile

from chatreport.checking.clauses import Clause
from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import listed, traits
from chatreport.checking.nearby import spoken
from chatreport.checking.readings import Reading, Role, Subject
from chatreport.checking.tokens import COMPARISONS, EXPECTATIONS, MOVES, Token


def direction(move: Token, subject: Subject) -> int:
    """Which way the value itself went: a loss that widens goes down, and a cost that improves does too."""
    sign = 1 if move.kind in ("up", "better") else -1
    if move.kind in ("better", "worse"):
        return -sign if subject.metrics and subject.metrics[0] in traits("costs") else sign
    return sign * subject.sign


def by_unit(subject: Subject, clause: Clause, at: int, before: list[Reading]) -> Subject:
    """Net income "of $1.57 a share" is EPS, and so is the $1.40 that it is then compared with."""
    figure: Figure = clause.tokens[at].value
    near = clause.tokens[at + 1 : at + 2] + clause.tokens[:at][-3:]
    each_share = next((each for each in reversed(before) if each.subject.unit == "per_share"), None)
    if clause.base and each_share and figure.factor == 1 and figure.size < 1000:
        return replace(subject, metrics=each_share.subject.metrics)
    if (
        clause.tokens[0].text == "or" and before and before[-1].role == "change" and figure.unit == "percent"
    ):  # "by $2bn, or 5%"
        return replace(subject, metrics=before[-1].subject.metrics)
    key = "per_share" if any(token.kind == "per_share" for token in near) else {"money": "amounts"}.get(figure.unit)
    if figure.unit == "times" and not figure.worded and near[:1] and near[0].kind == "metric":
        key = "multiples"
    twins = [traits(key).get(metric, metric) if key else metric for metric in subject.metrics]
    metrics = tuple(each for twin in twins for each in ([twin] if isinstance(twin, str) else twin))
    if key == "per_share" and any(subject.ledger.metrics[metric].unit != "per_share" for metric in metrics[:1]):
        return replace(subject, qualifier="per share")
    return replace(subject, metrics=metrics)


def move_of(clause: Clause, at: int) -> tuple[Token | None, bool]:
    """The direction word that governs the figure, and whether the figure is the size of a change."""
    figure = clause.tokens[at]
    before = [each for each in spoken(clause.tokens[:at]) if each.kind not in ("word", "verb", "whole", "reports")]
    after = _past_its_name(figure, spoken(clause.tokens[at + 1 :]))
    kinds = [token.kind for token in before]
    follows = (
        after[:1]
        and after[0].kind in (*MOVES, "growth")
        and not any(each.kind in ("figure", "to", "by") for each in after[1:2])
        and [each.kind for each in after[1:3]] != ["of", "figure"]
    )
    repeats = kinds[-1:] == ["figure"] and figure.value.unit == before[-1].value.unit
    if kinds[-1:] in (["to"], ["from"]) or (repeats and not follows):
        return None, False
    named = kinds[-2:] == ["metric", "of"] and before[-1].text == "of"  # "revenue of $5bn"
    if follows and not named:
        return (after[0] if after[0].kind != "growth" else None), True
    if named and kinds[-4:-2] not in ([kind, link] for kind in (*MOVES, "growth") for link in ("of", "to")):
        return None, False
    move = next((token for token in reversed(before) if token.kind in MOVES), None)
    since = kinds[before.index(move) :] if move else []
    if "component" in since or ("figure" in since and kinds[-1] != "by"):
        move = None
    adjective = move and move.text in ("higher", "lower") and "metric" in since
    signed = figure.value.sign > 0 or (
        figure.value.sign < 0
        and bool(
            clause.first("basis")
            or (clause.against and clause.stated and not clause.base and not clause.first("metric"))
        )
    )
    return (None, False) if adjective else (move, bool(move) or signed or "growth" in kinds[-2:])


def _past_its_name(figure: Token, after: list[Token]) -> list[Token]:
    """In "a 4% revenue decline" the direction comes after the name."""
    rest = list(dropwhile(lambda token: token.kind in ("metric", "segment", "whole"), after))
    noun = rest and rest[0].text.lower() in listed("move_nouns")
    return rest if noun and figure.value.unit in ("percent", "points") else after


def echo_of(clause: Clause, at: int, earlier: list[Reading]) -> Reading | None:
    """The figure whose role this one repeats: "up 14% sequentially and 15% on the year", "by 5%, or $2bn"."""
    unit = clause.tokens[at].value.unit
    if any(token.kind in ("to", "growth", "share", "as_share") for token in clause.tokens[:at]) or not earlier:
        return None
    if clause.tokens[0].text == "or" or clause.tokens[0].kind == "open":
        return earlier[-1] if earlier[-1].role != "level" else None
    alike = [each for each in earlier if each.token.value.unit == unit]
    levels = [each for each in alike if each.role == "level"]
    if clause.base and (levels or unit == "money" or clause.tokens[0].kind == "from"):
        return next(reversed(levels or [each for each in alike if each.of_growth]), None)
    return alike[-1] if alike else None


def role_of(reading: Reading, move: Token | None, changes: bool, echoed: Reading | None) -> Role:
    figure, subject = reading.token.value, reading.subject
    unit = subject.unit
    changes = changes or bool(echoed and echoed.role != "level")
    if unit == "ratio" and subject.quoted and not move:
        return "level"  # a return has a sign of its own
    if figure.unit == "points":
        return "change"
    if figure.unit == "times" and unit != "times":
        return "growth" if changes and reading.token.text.endswith("倍") and not figure.worded else "multiple"
    if figure.unit != "percent":
        return "change" if changes else "level"
    if reading.share_of and not (changes and not any(token.text == "of" for token in reading.clause)):
        return "level"
    if unit == "ratio" or not unit:
        return "growth" if changes or (reading.of_growth and not unit) else "level"
    return "growth"


def signed(reading: Reading, move: Token | None, echo: Reading | None) -> Reading:
    """With the sign that the figure itself, its direction word or the figure before it gives."""
    subject, own = reading.subject, reading.token.value.sign
    if reading.role == "level":
        return replace(reading, sign=own or subject.sign)
    if own or move:
        return replace(reading, sign=own or (direction(move, subject) if move else 0), move=move)
    if echo and echo.role != "level":
        return replace(reading, sign=0 if reading.comparative and echo.sign < 0 else echo.sign)
    verb = next((each for each in reading.clause if each.kind == "verb" and each.start < reading.token.start), None)
    if verb and not reading.of_growth:  # we do not know which way it points
        subject = replace(subject, qualifier=verb.text)
    cued = reading.of_growth or any(each.kind in ("growth", "basis", "compound") for each in reading.clause)
    if reading.role == "growth" and not (cued or reading.comparative):  # "SG&A was 28%" may be a share
        subject = replace(subject, doubtful=True)
    return replace(reading, subject=subject, sign=1)


def is_against_another(figure: Token, clause: Clause) -> bool:
    """A multiple of another company's or another part's value, as in "twice Bolt's margin"."""
    after = spoken([each for each in clause.tokens if each.start > figure.start])
    return figure.value.unit == "times" and any(each.kind in ("company", "segment", "sector") for each in after[:2])


def is_surprise(clause: Clause, at: int) -> bool:
    """The figure is the gap to an expectation: "beat consensus by 3%", "3% above guidance"."""
    said = spoken(clause.tokens)
    place = said.index(clause.tokens[at])
    before, after = [each.kind for each in said[place - 1 : place]], [each.kind for each in said[place + 1 : place + 2]]
    compared = clause.first("beat", "miss") or (clause.first(*COMPARISONS) and clause.first(*EXPECTATIONS))
    leads = after in (["above"], ["below"]) and said[place].value.unit in ("percent", "points")
    return bool(compared) and (before == ["by"] or leads)
