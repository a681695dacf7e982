"""Bind each figure and trend word of a sentence to its subject, period and role."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from chatreport.checking.clauses import Clause, split
from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import listed, traits
from chatreport.checking.lookup import latest
from chatreport.checking.phrases import unrolled
from chatreport.checking.readings import Context, Reading, Role, Subject
from chatreport.checking.subjects import Thread, spoken
from chatreport.checking.times import When, place
from chatreport.checking.tokens import COMPARISONS, EXPECTATIONS, MOVES, Token
from chatreport.ledger import Ledger, Period

TRENDS = (
    *MOVES, "flat", "quicker", "slacker", "faster", "slower", "to_profit", "to_loss", "loss_narrowed", "loss_widened",
    "highest", "lowest", "fastest", "slowest", "record", "record_low", "streak", *COMPARISONS,
)  # fmt: skip
LONGEST_SENTENCE = 300  # tokens: clauses look along their sentence, so this keeps the cost linear


def bind(tokens: list[Token], context: Context) -> list[Reading]:
    """Read one sentence, and leave in `context` what the next one inherits."""
    found: dict[int, Reading] = {}
    for start in range(0, len(tokens), LONGEST_SENTENCE):
        versions = list(unrolled(tokens[start : start + LONGEST_SENTENCE]))
        sentences = [_Sentence(each, context) for each in versions]
        for sentence in sentences:
            for reading in sentence.read():
                held = found.setdefault(reading.token.start, reading)
                # In "$4bn and $5bn in 2023 and 2024, up 25%" the change is the later period's.
                if (
                    reading.role != "level"
                    and reading.periods
                    and held.periods
                    and reading.periods[0].end > held.periods[0].end
                ):
                    found[reading.token.start] = reading
        sentences[-1].hand_on()
    return sorted(found.values(), key=lambda reading: reading.token.start)


class _Sentence:
    def __init__(self, tokens: list[Token], context: Context) -> None:
        self.context, self.clauses, self.thread = context, split(tokens), Thread(context)
        self.expected = ""
        self.day = next((token.value.on for token in tokens if token.kind == "when" and token.value.on), None)
        self.ranged = any(token.run for token in tokens if token.kind == "when")
        # A stretch of days, such as "From May 1 to May 20".
        opening = [token.kind for token in tokens[:2]]
        self.unsure = opening == ["from", "when"]
        self.first: Subject | None = None
        self.figures: list[Reading] = []

    def read(self) -> Iterator[Reading]:
        for clause in self.clauses:
            self._expect(clause)
            self.thread.enter(clause)
            waiting: list[Token] = []
            for at, token in enumerate(clause.tokens):
                if token.kind == "figure" and not token.run:
                    self.figures.append(self._figure(clause, at))
                    yield self.figures[-1]
                elif token.kind in TRENDS:
                    waiting.append(token)
                self.thread.see(clause, at)
                # A trend word may come before its name ("record revenue"), but not across a comparison.
                following = clause.tokens[at + 1].kind if at + 1 < len(clause.tokens) else "end"
                if waiting and (
                    following == "end" or (self.thread.named_in is clause and following not in ("metric", "when"))
                ):
                    yield from (self._reading(each, clause, self.thread.subject) for each in waiting)
                    waiting = []
            self.thread.leave(clause)
            if self.first is None and self.thread.named_in is clause:
                self.first = self.thread.subject

    def _expect(self, clause: Clause) -> None:
        """A forecast word governs the rest of its sentence, but "above guidance" only names what is compared with."""
        cues = [token for token in clause.tokens if token.kind in EXPECTATIONS and not _is_modal(token)]
        figure = clause.first("figure")
        passing = not cues or clause.first(*COMPARISONS) or (figure and figure.start < cues[0].start)
        if not passing and (not self.figures or cues[0].kind in ("forecast", "estimate")):
            self.expected = next((cue.kind for cue in cues if cue.kind != "forecast"), self.expected or "forecast")
        if clause.first("topic") and self.context.home:
            self.context.period, self.context.others, self.context.ahead = self.context.home, (), None

    def _expected_at(self, token: Token, clause: Clause) -> str:
        said = spoken(clause.tokens)
        at = said.index(token)
        near = [
            each
            for each in said[: at + 5]
            if each.kind not in ("metric", "growth", "of", *MOVES) or each.start < token.start
        ]
        near = (
            near[: near.index(token) + 2]
            if token.kind == "figure" and not any(each.kind == "to" for each in said[at : at + 2])
            else said[:at]
        )
        cues = [
            each for each in near if each.kind in EXPECTATIONS and not (each.start > token.start and _is_modal(each))
        ]
        party = next((each.kind for each in cues if each.kind != "forecast"), self.expected or "forecast" * bool(cues))
        since = [each for each in clause.tokens if (cues[-1].start if cues else -1) < each.start <= token.start]
        return "" if party == "forecast" and any(_is_past(each) and each.text.isascii() for each in since) else party

    def _reading(self, token: Token, clause: Clause, subject: Subject) -> Reading:
        periods = self._periods(self._if_same_period(clause, subject), subject.ledger)
        whens = [when for when in (*clause.whens, clause.anchor) if when]
        narrowed = any(
            each.tokens[0].text == "or" and each.first("word")
            for each in self.clauses
            if each.tokens and each.tokens[0].start > token.start
        )
        unsure = (
            self.unsure
            or narrowed
            or any(each.run and not each.value.last_year for each in clause.tokens if each.kind == "when")
            or any(
                (when.month and not when.day and not when.quarters) or (when.vague and not clause.base)
                for when in whens[:1]
            )
        )
        expected = self._expected_at(token, clause) or ("forecast" if any(when.forecast for when in whens) else "")
        ahead = self.context.ahead if not whens and subject.ledger is self.context.ledger else None
        if ahead and expected and not clause.base:
            periods = (ahead,)
        elif not expected and _still_to_come(periods, subject.ledger, clause):
            expected = "forecast"
        at = next(at for at, each in enumerate(self.clauses) if each is clause)
        later = takewhile(
            lambda each: not each.first("metric") or (each.first("adjusted") and not each.first("figure")),
            self.clauses[at + 1 : at + 4],
        )
        adjusted = next(
            (
                cue
                for each in (clause, *later)
                if (cue := each.first("adjusted"))
                and cue.start > token.start
                and (each is clause or not (each.first("figure") or each.explains))
            ),
            None,
        )
        shifts = tuple(when.shift for when in clause.against if when.shift and not when.quarter)
        dated = [when for when in clause.against if not when.shift or when.quarter]
        rival = self.clauses[at + 1] if at + 1 < len(self.clauses) else None
        if token.kind in MOVES and rival and rival.base and not rival.first("when", "figure"):
            adjusted = rival.tokens[0]  # "lower than the statutory rate"
        # In a cause, a line may be the share of it that falls to the effect's own part.
        unsure = unsure or bool(
            clause.explains and self.first and (self.first.segments[0] or not self.first.known) and subject.segments[0]
        )
        return Reading(
            token,
            replace(subject, doubtful=True) if unsure or (ahead and not expected and self.context.age < 3) else subject,
            periods,
            bases=tuple(base for when in dated for base in _earlier(when, periods[0], subject.ledger))
            if periods
            else (),
            shifts=shifts,
            share_of=self.thread.share_of,
            of_growth=self.thread.of_growth,
            expected=expected,
            excuse=f"The sentence goes on to qualify it (“{adjusted.text}”)"
            if adjusted
            else "The list does not line up with what it is of" * (token.kind == "figure" and token.value.stray),
            home=None if whens or clause.base or subject.ledger is not self.context.ledger else self.context.home,
            period_stated=bool(whens) or self.context.stated,
            basis_stated=clause.stated,
            day=self.day,
            comparative=clause.base,
            clause=tuple(clause.tokens),
        )

    def _if_same_period(self, clause: Clause, subject: Subject) -> Clause:
        """ "Against guidance", or against another line or company, does not look back in time."""
        before = next((each.subject for each in reversed(self.figures) if not each.comparative), None)
        other = before and (
            not set(before.metrics) & set(subject.metrics)
            or (before.ledger, before.segments) != (subject.ledger, subject.segments)
        )
        if clause.base and not clause.whens[0] and (other or clause.first(*EXPECTATIONS)):
            return replace(clause, base=False)
        return clause

    def _periods(self, clause: Clause, ledger: Ledger) -> tuple[Period, ...]:
        context, calendar = self.context, ledger.calendar
        around = [context.period, *context.others, *([context.home] if context.home and context.age else [])]
        if ledger is not context.ledger:
            label = calendar.period(*context.ledger.calendar.fiscal(context.period), context.period.quarters)
            around = [label] if context.stated else [calendar.shift(latest(ledger), 0, label.quarters), label]
        if clause.anchor and clause.anchor.latest:
            around = ledger.periods(clause.anchor.quarters)[-1:] or around
        elif clause.anchor:
            around = place(clause.anchor, around[0], calendar) or around
        found: list[Period] = []
        for when in clause.whens:
            if clause.base:
                found += [
                    each
                    for base in ([when] if when else clause.against)
                    for near in around
                    for each in _earlier(base, near, ledger)
                ]
            elif when and when.latest:
                found += ledger.periods(when.quarters)[-1:]
            elif when is None or when == When():
                found += around
            else:
                found += [each for near in around for each in place(when, near, calendar)] or (
                    around if when.day else []
                )
                if when.vague:
                    year = calendar.fiscal(around[0])[0]
                    found += around[:1] if when.shift == -1 else [calendar.period(year - 1), calendar.period(year)]
        return tuple(dict.fromkeys(found))

    def _figure(self, clause: Clause, at: int) -> Reading:
        token = clause.tokens[at]
        subject, share_of = self.thread.meet(clause, at)
        share_of = share_of if token.value.unit in ("percent", "points", "times", "count") else ""
        earlier = [each for each in self.figures if each.subject.at == subject.at]
        subject = _by_unit(subject, token.value, clause.tokens[at + 1 : at + 2] + clause.tokens[:at][-3:])
        if earlier and token.value.unit == "money" == earlier[-1].token.value.unit and token.value.factor == 1:
            subject = replace(subject, metrics=earlier[-1].subject.metrics) if clause.base else subject
        reading = replace(self._reading(token, clause, subject), share_of=share_of)
        move, changes = _move(clause, at)
        echoed = _echoed(clause, at, earlier) if not move and self.thread.named_in is not clause else None
        role = _role(replace(reading, move=move), changes, echoed)
        sign = token.value.sign or (direction(move, subject) if move and role != "level" else 0)
        if role == "level":
            sign = sign or subject.sign
        elif not sign and echoed and echoed.role != "level":
            sign = 0 if clause.base and echoed.sign < 0 else echoed.sign
        elif not sign and not move:
            sign = 1
            if any(each.kind == "verb" for each in clause.tokens[:at]) and not reading.of_growth:
                subject = replace(subject, qualifier=next(each.text for each in clause.tokens if each.kind == "verb"))
        if echoed and not share_of and token.value.unit in ("percent", "points") and clause.base:
            reading = replace(reading, share_of=echoed.share_of)
        if (
            role == "growth"
            and clause.by_rate
            and not clause.base
            and not (subject.metrics and subject.ledger.metrics[subject.metrics[0]].unit == "ratio")
        ):
            reading = replace(reading, bases=(), shifts=(-4,), basis_stated=False)
        if (
            any(
                each.kind == "figure" for each in (*clause.tokens[max(at - 1, 0) : at], *clause.tokens[at + 1 : at + 2])
            )
            and token.text.isascii()
        ):
            reading = replace(reading, excuse="It stands in a row of figures with no heading to say what it is")
        if clause.base and role != "level":  # its period is the base's, and its own base lies further back
            own = tuple(each.value.shift for each in clause.tokens if each.kind == "basis")
            reading = replace(reading, bases=(), shifts=own or (echoed.shifts if echoed else ()) or (-4,))
            if not clause.whens[0]:
                reading = replace(
                    reading,
                    periods=self._periods(replace(clause, against=[When(shift=-1), When(shift=-4)]), subject.ledger),
                )
        if role == "growth" and (clause.first("compound") or (echoed and echoed.compound)):
            reading = self._compounded(reading, clause)
        if _surprises(clause, at):
            role = "growth" if token.value.unit == "percent" else "change"
            sign, reading = -1 if clause.first("miss", "below") else 1, replace(reading, surprise=True, expected="")
        doubtful = subject.doubtful or reading.subject.doubtful
        subject = replace(subject, doubtful=doubtful)
        return replace(reading, subject=subject, role=role, sign=sign, move=move if role != "level" else None)

    def _compounded(self, reading: Reading, clause: Clause) -> Reading:
        """From the first year named to the last. Brokers also count the growth into the first year of a range."""
        tokens = [token for each in self.clauses for token in each.tokens]
        whens = [token.value for token in tokens if token.kind in ("when", "start") and token.value.year]
        own = [token.value for token in clause.tokens if token.kind == "when" and token.value.last_year]
        years = sorted({year for when in own or whens for year in (when.year, when.last_year) if year})
        ledger = reading.subject.ledger
        last = ledger.calendar.fiscal((ledger.periods(4) or [latest(ledger)])[-1])[0]
        span = next((token.value for token in tokens if token.kind == "span"), None)
        if len(years) > 1:
            end, lengths = years[-1], [years[-1] - years[0], *[years[-1] - years[0] + 1] * (years[0] > last)]
        elif span:
            length = span.count * span.each // 4
            end, lengths = years[0] if years else last + length * bool(reading.expected), [length]
        else:
            end, lengths = max([last, *years]), [abs(year - last) for year in years]
        return replace(
            reading,
            periods=(ledger.calendar.period(end),) if any(lengths) else (),
            shifts=tuple(-4 * length for length in lengths),
            bases=(),
            compound=True,
            basis_stated=True,
            expected=(reading.expected or "forecast") * (end > last),
        )

    def hand_on(self) -> None:
        context, thread = self.context, self.thread
        context.age += 1
        main = next((each for each in self.clauses if each.when and not each.base and not each.explains), None)
        companies = (each.first("company") for each in self.clauses if not each.base)
        ledger = next((company.value for company in companies if company), context.ledger)
        when = main.whens[0] if main else None
        # A date in passing does not change the subject: it must open the sentence, or date a line of the ledger.
        counts = main and (
            (main is self.clauses[0] and (len(self.clauses) == 1 or not main.first("word")))
            or main.first("metric", "segment")
            or any(each.subject.known and each.clause[0] is main.tokens[0] for each in self.figures)
        )
        if (
            main
            and counts
            and when
            and not when.relative
            and not when.trailing
            and not self.ranged
            and (when.day or when.quarters or not when.month)
        ):
            placed = self._periods(main, ledger) if place(when, context.period, ledger.calendar) else ()
            if placed and (self.expected or when.forecast or placed[0].end > latest(ledger).end):
                context.ahead, context.others, context.age = placed[0], (), 0
            elif placed and not any(
                each.periods[:1] != placed[:1] for each in self.figures[:1] if not each.comparative
            ):
                context.period, context.others, context.stated, context.ahead = placed[0], (), True, None
                context.age = 0
        if ledger is not context.ledger and not (when and context.stated):
            context.period, context.others = self._periods(Clause(whens=[None]), ledger)[0], ()
        context.ledger, context.part, context.aside = ledger, thread.part, thread.aside == "affiliate"
        context.subject = self.first or (thread.subject if thread.subject.at >= 0 else None)
        declared = [token for clause in self.clauses for token in clause.tokens if token.kind == "declared"]
        context.scale = declared[0].value.factor if declared else context.scale


def _is_modal(token: Token) -> bool:
    return token.text.lower() in listed("modals")


def _is_past(token: Token) -> bool:
    return token.text.lower() in listed("past") or (token.kind in MOVES and token.text.endswith("ed"))


def _still_to_come(periods: tuple[Period, ...], ledger: Ledger, clause: Clause) -> bool:
    """ "Revenue reaches $5bn in FY28" is a forecast without saying so."""
    past = any(map(_is_past, clause.tokens))
    return bool(periods) and not past and all(period.end > latest(ledger).end for period in periods)


def _surprises(clause: Clause, at: int) -> bool:
    """The figure is the gap to an expectation: "beat consensus by 3%", "3% above guidance"."""
    said = spoken(clause.tokens)
    place = said.index(clause.tokens[at])
    before, after = [each.kind for each in said[place - 1 : place]], [each.kind for each in said[place + 1 : place + 2]]
    compared = clause.first("beat", "miss") or (clause.first(*COMPARISONS) and clause.first(*EXPECTATIONS))
    leads = after in (["above"], ["below"]) and said[place].value.unit in ("percent", "points")
    return bool(compared) and (before == ["by"] or leads)


def _earlier(when: When, period: Period, ledger: Ledger) -> list[Period]:
    """The base that the words name. "Against 2023" is the same stretch of 2023."""
    calendar = ledger.calendar
    year, quarter = calendar.fiscal(period)
    if when == When(year=when.year) and when.year:
        return list(dict.fromkeys([calendar.period(when.year, quarter, period.quarters), calendar.period(when.year)]))
    found = [each for each in place(when, period, calendar) if each.end < period.end or when.year]
    return found or place(replace(when, year=year - 1), period, calendar)[: bool(when.quarter or when.month)]


def direction(move: Token, subject: Subject) -> int:
    """Which way the value itself went: a loss that widens goes down, and a cost that improves does too."""
    sign = 1 if move.kind in ("up", "better") else -1
    if move.kind in ("better", "worse"):
        return -sign if subject.metrics and subject.metrics[0] in traits("costs") else sign
    return sign * subject.sign


def _by_unit(subject: Subject, figure: Figure, near: list[Token]) -> Subject:
    """Net income "of $1.57 a share" is EPS."""
    key = "per_share" if any(token.kind == "per_share" for token in near) else {"money": "amounts"}.get(figure.unit)
    if figure.unit == "times" and not figure.worded and near[:1] and near[0].kind == "metric":
        key = "multiples"
    twins = [traits(key).get(metric, metric) if key else metric for metric in subject.metrics]
    metrics = tuple(each for twin in twins for each in ([twin] if isinstance(twin, str) else twin))
    if key == "per_share" and any(subject.ledger.metrics[metric].unit != "per_share" for metric in metrics[:1]):
        return replace(subject, qualifier="per share")
    return replace(subject, metrics=metrics)


def _move(clause: Clause, at: int) -> tuple[Token | None, bool]:
    """The direction word that governs the figure, and whether the figure is the size of a change."""
    figure = clause.tokens[at]
    before = [each for each in spoken(clause.tokens[:at]) if each.kind not in ("word", "verb", "whole", "reports")]
    after = spoken(clause.tokens[at + 1 :])
    kinds = [token.kind for token in before]
    if kinds[-1:] in (["to"], ["from"]) or (kinds[-1:] == ["figure"] and figure.value.unit == before[-1].value.unit):
        return None, False
    follows = (
        after[:1]
        and after[0].kind in (*MOVES, "growth")
        and not any(each.kind in ("figure", "to", "by") for each in after[1:2])
    )
    named = kinds[-2:] == ["metric", "of"] and before[-1].text == "of"  # "revenue of $5bn"
    if follows and not named:
        return (after[0] if after[0].kind != "growth" else None), True
    if named and kinds[-4:-2] not in ([kind, "of"] for kind in (*MOVES, "growth")):
        return None, False
    move = next((token for token in reversed(before) if token.kind in MOVES), None)
    if move and "figure" in kinds[before.index(move) :] and kinds[-1] != "by":
        move = None
    adjective = move and move.text in ("higher", "lower") and "metric" in kinds[before.index(move) :]
    signed = figure.value.sign > 0 or (
        figure.value.sign < 0
        and bool(
            clause.first("basis")
            or (clause.against and clause.stated and not clause.base and not clause.first("metric"))
        )
    )
    return (None, False) if adjective else (move, bool(move) or signed or "growth" in kinds[-2:])


def _echoed(clause: Clause, at: int, earlier: list[Reading]) -> Reading | None:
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


def _role(reading: Reading, changes: bool, echoed: Reading | None) -> Role:
    figure, subject = reading.token.value, reading.subject
    unit = subject.ledger.metrics[subject.metrics[0]].unit if subject.metrics else ""
    changes = changes or bool(echoed and echoed.role != "level")
    if unit == "ratio" and subject.ledger.metrics[subject.metrics[0]].kind == "market" and not reading.move:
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
