"""Bind each figure and trend word of a sentence to its subject, period and role."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from chatreport.checking import outlook, roles
from chatreport.checking.clauses import Clause, split
from chatreport.checking.dating import compounded, earlier, periods_of
from chatreport.checking.lookup import latest
from chatreport.checking.readings import Context, Reading, Subject
from chatreport.checking.runs import unrolled
from chatreport.checking.subjects import Thread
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
        sentences = [_Sentence(each, context) for each in unrolled(tokens[start : start + LONGEST_SENTENCE])]
        for reading in (reading for sentence in sentences for reading in sentence.read()):
            held = found.setdefault(reading.token.start, reading)
            # In "$4bn and $5bn in 2023 and 2024, up 25%" the change is the later period's.
            later = reading.periods and held.periods and reading.periods[0].end > held.periods[0].end
            if later and reading.role != "level":
                found[reading.token.start] = reading
        sentences[-1].hand_on()
    return sorted(found.values(), key=lambda reading: reading.token.start)


def _lists_periods(tokens: list[Token]) -> bool:
    """A list of periods is given "respectively", and no list of figures has been matched with it."""
    kinds = {token.kind for token in tokens}
    return "respectively" in kinds and any(
        each.kind == "when" and each.run and not each.value.last_year for each in tokens
    )


def _follows_a_unit(tokens: list[Token], figure: Token) -> bool:
    """As a chart's first label follows its title: "Revenue ($bn) 35.1"."""
    before = [token.kind for token in tokens if token.start < figure.start][-2:]
    return figure.value.bare and before == ["declared", "close"]


class _Sentence:
    def __init__(self, tokens: list[Token], context: Context) -> None:
        self.tokens, self.context, self.clauses, self.thread = tokens, context, split(tokens), Thread(context)
        self.day = next((token.value.on for token in tokens if token.kind == "when" and token.value.on), None)
        self.names_company = any(token.kind == "company" or token.text.lower() == "its" for token in tokens)
        self.expected = ""
        self.first: Subject | None = None
        self.figures: list[Reading] = []
        self.later: list[Clause] = []  # the clauses after the one being read

    def read(self) -> Iterator[Reading]:
        context, thread = self.context, self.thread
        for at, clause in enumerate(self.clauses):
            self.later = self.clauses[at + 1 :]
            self.expected = outlook.governing(clause, self.expected, bool(self.figures))
            if clause.first("topic") and context.home:
                context.period, context.others, context.ahead = context.home, (), None
            thread.enter(clause)
            yield from self._clause(clause)
            thread.leave(clause)
            if self.first is None and thread.named_in is clause:
                self.first = thread.subject

    def _clause(self, clause: Clause) -> Iterator[Reading]:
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
            if following == "end" or (self.thread.named_in is clause and following not in ("metric", "when")):
                yield from (self._reading(each, clause, self.thread.subject) for each in waiting)
                waiting = []

    def _reading(self, token: Token, clause: Clause, subject: Subject) -> Reading:
        context, ledger = self.context, subject.ledger
        whens = [when for when in (*clause.whens, clause.anchor) if when]
        inherits = not whens and ledger is context.ledger
        periods = periods_of(self._if_same_period(clause, subject), context, ledger)
        if token.kind != "figure" and not clause.when and not clause.base:
            periods = self._any_named(periods, ledger)
        if inherits and clause.against == [When(shift=-1)] and periods and periods[0].quarters > 2:
            periods = (ledger.calendar.shift(periods[0], 0, 1),)  # only a quarter moves "sequentially"
        expected = outlook.expected_at(token, clause, self.expected)
        ahead = outlook.still_to_come(periods, ledger, clause) and not (subject.quoted and self.day)
        if not expected and (ahead or any(when.forecast for when in whens)):
            expected = "forecast"
        if inherits and context.ahead and expected and not clause.base:
            periods = (context.ahead,)
        adrift = inherits and context.ahead and not expected and context.age < 3
        dated = [when for when in clause.against if not when.shift or when.quarter]
        return Reading(
            token,
            replace(subject, doubtful=True) if adrift or self._is_vague(clause, subject, whens) else subject,
            periods,
            bases=tuple(base for when in dated for period in periods[:1] for base in earlier(when, period, ledger)),
            shifts=tuple(when.shift for when in clause.against if when not in dated),
            share_of=self.thread.share_of,
            of_growth=self.thread.of_growth,
            expected=expected,
            excuse=self._excuse(token, clause),
            home=context.home if inherits and not clause.base else None,
            instead=None if self.names_company or ledger is context.main else context.main,
            period_stated=bool(whens) or context.stated,
            basis_stated=clause.stated,
            day=self.day,
            comparative=clause.base,
            clause=tuple(clause.tokens),
        )

    def _any_named(self, periods: tuple[Period, ...], ledger: Ledger) -> tuple[Period, ...]:
        """A trend that a list of dated figures bears out, "rose: 4% in 2023, 5% in 2024", ends in the last of them."""
        listed = takewhile(lambda each: not each.first("metric", "segment", "word", "because"), self.later)
        dated = [each for each in listed if each.when and each.first("figure") and not each.base]
        return periods_of(dated[-1], self.context, ledger) if len(dated) > 1 else periods

    def _is_vague(self, clause: Clause, subject: Subject, whens: list[When]) -> bool:
        days = [token.kind for token in self.tokens[:2]] == ["from", "when"]  # "From May 1 to May 20"
        narrowed = any(each.tokens[0].text == "or" and each.first("word") for each in self.later)
        several = any(each.run and not each.value.last_year for each in clause.tokens if each.kind == "when")
        loose = any(
            (when.month and not when.day and not when.quarters) or (when.vague and not clause.base)
            for when in whens[:1]
        )
        # In a cause, a line may be the share of it that falls to the effect's own part.
        of_a_part = self.first and (self.first.segments[0] or not self.first.known)
        return days or narrowed or several or loose or bool(clause.explains and of_a_part and subject.segments[0])

    def _excuse(self, token: Token, clause: Clause) -> str:
        if token.kind == "figure" and (token.value.stray or _lists_periods(self.tokens)):
            return "The list does not line up with what it is of"
        if token.kind in MOVES and any(each.base and not each.first("when", "figure") for each in self.later[:1]):
            return "It is compared with something else"  # "lower than the statutory rate"
        if token.kind == "figure" and roles.is_against_another(token, clause):
            return "It is compared with something else"
        tail = takewhile(
            lambda each: not each.first("metric") or (each.first("adjusted") and not each.first("figure")),
            self.later[:3],
        )
        asides = [each for each in tail if not (each.first("figure") or each.explains)]
        cues = (each.first("adjusted") for each in (clause, *asides))
        cue = next((cue for cue in cues if cue and cue.start > token.start), None)
        return f"The sentence goes on to qualify it (“{cue.text}”)" if cue else ""

    def _if_same_period(self, clause: Clause, subject: Subject) -> Clause:
        """A comparison with guidance, or with another line or company, does not look back in time."""
        before = next((each.subject for each in reversed(self.figures) if not each.comparative), self.context.subject)
        named = {metric for each in self.figures for metric in each.subject.metrics}
        other = before and (
            (before.at != subject.at and not {*named, *before.metrics} & set(subject.metrics))
            or (before.ledger, before.segments) != (subject.ledger, subject.segments)
        )
        if clause.base and not clause.whens[0] and (other or clause.first(*EXPECTATIONS)):
            return replace(clause, base=False)
        return clause

    def _figure(self, clause: Clause, at: int) -> Reading:
        token = clause.tokens[at]
        subject, share_of = self.thread.meet(clause, at)
        before = [
            each for each in self.figures if each.subject.at == subject.at and each.subject.ledger is subject.ledger
        ]
        subject = roles.by_unit(subject, clause, at, before)
        share_of = share_of if token.value.unit in ("percent", "points", "times", "count") else ""
        reading = replace(self._reading(token, clause, subject), share_of=share_of)
        move, changes = roles.move_of(clause, at)
        echo = roles.echo_of(clause, at, before) if not move and self.thread.named_in is not clause else None
        reading = roles.signed(replace(reading, role=roles.role_of(reading, move, changes, echo)), move, echo)
        if echo and not share_of and token.value.unit in ("percent", "points") and clause.base:
            reading = replace(reading, share_of=echo.share_of)
        beside = (*clause.tokens[max(at - 1, 0) : at], *clause.tokens[at + 1 : at + 2])
        if token.text.isascii() and (
            any(each.kind == "figure" for each in beside) or _follows_a_unit(self.tokens, token)
        ):
            reading = replace(reading, excuse="It stands in a row of figures with no heading to say what it is")
        if roles.is_surprise(clause, at):
            sign = -1 if clause.first("miss", "below") else 1
            reading = replace(reading, surprise=True, expected="", sign=sign)
            return replace(reading, role="growth" if token.value.unit == "percent" else "change")
        return reading if reading.role == "level" else self._measured(reading, clause, echo)

    def _measured(self, reading: Reading, clause: Clause, echo: Reading | None) -> Reading:
        """A change, with what it is measured from where that is not simply what its clause compares with."""
        subject = reading.subject
        if reading.role == "growth" and (clause.first("compound") or (echo and echo.compound)):
            return compounded(reading, self.tokens)
        years = next((when for when in (*clause.whens[:1], clause.anchor) if when and when.last_year), None)
        if years and not clause.stated:  # "between 2022 and 2024 it rose 30%"
            first = subject.ledger.calendar.period(years.year)
            return replace(reading, bases=(first,), shifts=(), basis_stated=True)
        if clause.base:  # its period is the base's, and its own base lies further back
            own = tuple(each.value.shift for each in clause.tokens if each.kind == "basis")
            either = replace(clause, against=[When(shift=-1), When(shift=-4)])
            periods = reading.periods if clause.whens[0] else periods_of(either, self.context, subject.ledger)
            return replace(reading, periods=periods, bases=(), shifts=own or (echo.shifts if echo else ()) or (-4,))
        if reading.role == "growth" and clause.by_rate and subject.unit != "ratio":
            return replace(reading, bases=(), shifts=(-4,), basis_stated=False)
        return reading

    def hand_on(self) -> None:
        context, thread = self.context, self.thread
        context.age += 1
        companies = (each.first("company") for each in self.clauses if not each.base)
        ledger = next((company.value for company in companies if company), context.ledger)
        main = next((each for each in self.clauses if each.when and not each.base and not each.explains), None)
        if main and (period := self._turns_to(main, ledger)):
            if self.expected or (main.when and main.when.forecast) or period.end > latest(ledger).end:
                context.ahead, context.others, context.age = period, (), 0
            elif all(each.comparative or each.periods[:1] == (period,) for each in self.figures[:1]):
                context.period, context.others, context.stated, context.ahead, context.age = period, (), True, None, 0
        if ledger is not context.ledger and not (main and context.stated):
            context.period, context.others = periods_of(Clause(whens=[None]), context, ledger)[0], ()
        context.ledger, context.part, context.aside = ledger, thread.part, thread.aside == "affiliate"
        context.subject = self.first or (thread.subject if thread.subject.at >= 0 else None)
        context.scale = next((token.value.factor for token in self.tokens if token.kind == "declared"), context.scale)

    def _turns_to(self, main: Clause, ledger: Ledger) -> Period | None:
        """A date in passing does not change the subject: it must open the sentence, or date a line of the ledger."""
        when = main.whens[0]
        if not when or when.relative or when.trailing or (when.month and not (when.day or when.quarters)):
            return None
        if any(token.run for token in self.tokens if token.kind == "when"):
            return None
        opens = main is self.clauses[0] and (len(self.clauses) == 1 or not main.first("word"))
        dates = any(each.subject.known and each.clause[0] is main.tokens[0] for each in self.figures)
        if (opens or dates or main.first("metric", "segment")) and place(when, self.context.period, ledger.calendar):
            return next(iter(periods_of(main, self.context, ledger)), None)
        return None
