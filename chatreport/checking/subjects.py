"""Follow who and what a sentence is talking about, token by token."""

from dataclasses import replace
from itertools import dropwhile

from chatreport.checking.clauses import Clause
from chatreport.checking.lexicon import is_chinese, listed, traits
from chatreport.checking.nearby import has_own_figure, leading, narrowing, part_named, points_ahead, spoken, words
from chatreport.checking.readings import Context, Subject
from chatreport.checking.tokens import MOVES, Token, is_past

_REVENUE = ("revenue",)


class Thread:
    """The subject, as each clause of one sentence leaves it."""

    def __init__(self, context: Context) -> None:
        self.ledger, self.part, self.in_passing = context.ledger, context.part, context.in_passing
        self.subject = replace(context.subject, doubtful=True) if context.subject else Subject(context.ledger)
        self.before, self.aside = context.subject, "affiliate" * context.aside
        self.qualifier = ""  # "Excluding charges, ..." governs the rest of the sentence
        self.owner = ""  # so does another company's name that we have no ledger for
        self.share_of = ""
        self.fronted = ""  # "As a percentage of sales, ..." governs the names that follow
        self.rival: Token | None = None  # the line that the subject grew faster or slower than
        self.of_growth = False
        self.taken: set[int] = set()  # names that served a figure before them, or as a denominator
        self.named: dict[int, Subject] = {}
        self.named_in: Clause | None = None
        self.waiting: Subject | None = None  # named, and then left for an aside before anything was said of it
        self.outer: Subject | None = None  # the subject before a bracket
        self.resumed = ""  # the segment that this clause has gone back to

    def leave(self, clause: Clause) -> None:
        if clause.first("figure") or (clause.first(*MOVES) and not clause.explains):
            self.waiting = None
        elif self.named_in is clause and not self.waiting and len(self.named) == 1:
            self.waiting = self.subject
        elif self.waiting and clause.first("component", "adjusted"):  # "capex, including leases, was"
            self.waiting = replace(self.waiting, doubtful=True)

    def enter(self, clause: Clause) -> None:
        """In "Revenue, helped by iPhone, rose 5%" the verb goes back to the first name."""
        opening = clause.tokens[1:2] if clause.first("comma", "close") else []
        self.resumed = ""
        if clause.first("open"):
            self.outer = self.subject if self.subject.known and not self.waiting else None
        elif clause.first("close") and self.outer:  # what a bracket names stays inside it
            self.subject, self.share_of = self.outer, ""
        if self.waiting and any(map(is_past, opening)):
            self.subject, self.part, self.share_of = self.waiting, None if self.part else self.part, ""
            self.resumed = self.waiting.segments[0]

    def see(self, clause: Clause, at: int) -> None:
        token, before, after = clause.tokens[at], clause.tokens[:at], clause.tokens[at + 1 :]
        if token.start in self.taken and token.kind != "recall":
            return
        if token.kind == "recall":
            self.subject = self.named.get(token.value, self.subject)
        elif token.kind == "company":
            self.ledger, self.part, self.owner = token.value, None, ""
            self.subject = replace(self.subject, ledger=token.value, segments=("",))
        elif token.kind == "metric":
            self._become(self._named(token, before, after), clause)
        elif token.kind == "segment":
            self._segment(token, clause, after)
        elif token.kind in ("word", "verb", "adjusted", "component", "negation"):
            self._stranger(token, clause, before, after)
        elif token.kind == "as_share" or token.kind == "share":
            self._share(after if token.kind == "as_share" else [])
            self.fronted = self.share_of if token.kind == "as_share" and not self.named and not before else ""
        elif token.kind in ("growth", "compound", "quicker", "slacker"):
            self.of_growth = True
        elif token.kind == "pronoun" and self.before and self.subject.at == self.before.at and not spoken(before[1:]):
            self.subject = self.before
        elif token.kind in ("faster", "slower"):
            outrun = leading(spoken(after), "metric", "segment", "whole", "of")
            self.taken |= {each.start for each in outrun}
            self.rival = next((each for each in outrun if each.kind == "metric"), None)
        elif token.kind in ("affiliate", "sector"):
            self.aside = self.aside if self.aside == "affiliate" else token.kind
            if clause.base or clause.first("above", "below"):
                self.subject = replace(self.subject, qualifier=token.text)
        elif token.kind == "whole" and self.aside == "sector":
            self.aside = ""
        elif token.kind == "topic":
            self.part, self.aside = part_named(after, capitalised=False), ""
            self.taken |= {each.start for each in after if each.kind == "word"}
        elif token.kind in ("semicolon", "colon"):
            self.qualifier = ""

    def _become(self, subject: Subject, clause: Clause) -> None:
        same_clause = self.named_in is clause or clause.first("growth")
        self.of_growth = self.of_growth and bool(same_clause)
        self.subject, self.named_in, self.share_of = subject, clause, self.fronted
        self.named[subject.at] = subject

    def _named(self, name: Token, before: list[Token], after: list[Token]) -> Subject:
        close = [token for token in before if token.kind not in ("when", "basis", "declared")][::-1]
        close = list(dropwhile(lambda token: token.text in listed("attributives"), close))
        modifiers = leading(
            close, "word", "affiliate", "sector", "adjusted", "segment", "and", "reports", "whole", "company"
        )
        if not any(token.kind in ("word", "affiliate", "sector", "adjusted", "segment") for token in modifiers[:2]):
            modifiers = leading(spoken(close), "adjusted", "whole", "company", "reports")
        named = next((at for at, token in enumerate(modifiers) if token.kind == "company"), len(modifiers))
        modifiers = modifiers[: named + 1]  # words before a company's name describe the company
        owner = [] if name.value.verb else leading(after, "word") or narrowing(spoken(after))
        if close[1:] and close[0].text == "of" and close[1].kind == "word":
            modifiers = close[1:2]  # payments of debt
        if name.value.verb:
            modifiers = leading(spoken(close), "word", "company", "whole")
        doer = leading(spoken(close), "reports", "record", "verb", "segment")  # Services set a record in revenue
        segment = next((token.value for token in (*modifiers, *owner, *doer) if token.kind == "segment"), self.resumed)
        strange = [
            token for token in (*modifiers[::-1], *owner) if token.kind in ("word", "affiliate", "sector", "adjusted")
        ]
        whole = any(token.kind in ("whole", "company") for token in modifiers) and not strange
        self.taken |= {token.start for token in owner}
        self.aside = "" if whole else self.aside
        if any(token.kind == "reports" for token in modifiers) and strange and strange[0].kind == "word":
            self.owner = words(strange) if not segment else ""
        qualifier = words(strange) or self.qualifier or ("" if whole else self.owner)
        loose = bool(name.run or self.aside) or name.text.lower() in listed("loose_names")
        doubtful = loose or self._acted_on(name, spoken(close)[len(spoken(modifiers)) :])
        subject = Subject(self.ledger, self._meant(name), (segment,), name.value.sign, qualifier, doubtful, name.start)
        subject = replace(subject, name=name.text.lower())
        if segment or (strange and strange[0].kind == "word"):
            self.part = segment
        elif whole or not self._divisible(subject):
            self.part = None
        return subject if segment or whole else self._within_part(subject)

    def _meant(self, name: Token) -> tuple[str, ...]:
        """A bare "margin" after a line of profit is that line's."""
        margin = self.named and self.subject.metrics and traits("margins").get(self.subject.metrics[0])
        return (margin,) if margin and name.text.lower() in listed("bare_margins") else name.value.metrics

    def _acted_on(self, name: Token, before: list[Token]) -> bool:
        """As in "Currency reduced revenue by $2bn" and "issued debt of $4bn". `before` runs backwards."""
        metric = self.ledger.metrics.get(name.value.metrics[0])
        if metric and metric.kind == "balance" and before and before[0].kind in ("verb", "word"):
            return True
        if before[1:] and before[0].text == "to" and before[1].kind in MOVES:  # "an increase to EPS"
            return True
        return (
            bool(before)
            and before[0].kind in (*MOVES, "verb", "component")
            and any(each.kind == "word" for each in before[1:])
        )

    def _divisible(self, subject: Subject) -> bool:
        divisible = traits("divisible")
        return subject.metrics[0] in divisible.get(self.ledger.company.sector, divisible["general"])

    def _within_part(self, subject: Subject) -> Subject:
        if self.part is None:
            return subject
        return replace(
            subject, segments=(self.part, "") if self.part else ("",), in_part=not (self.part and self.in_passing)
        )

    def _segment(self, token: Token, clause: Clause, after: list[Token]) -> None:
        following = leading(spoken(after), "word", "adjusted", "reports", "metric", "segment", "and")
        if any(each.kind == "metric" for each in following):
            return
        before = spoken(clause.tokens[: clause.tokens.index(token)])
        strange = [each for each in before[-1:] if each.kind in ("word", "adjusted")]
        keeps = self.subject.metrics and self.subject.segments[0] and self.subject.at >= 0 and not clause.explains
        metrics = (*self.subject.metrics, *_REVENUE) if keeps else _REVENUE
        qualifier = words(strange) or self.qualifier or (self.subject.qualifier if self.named_in is clause else "")
        # In "demand for iPhone rose" it is not the segment's revenue that rose.
        doubtful = bool(token.run) or (
            before[-1:] and before[-1].kind == "of" and any(each.kind == "word" for each in before)
        )
        self._become(Subject(self.ledger, metrics, (token.value,), 1, qualifier, bool(doubtful), token.start), clause)
        self.part = self.part if clause.explains else token.value

    def _stranger(self, token: Token, clause: Clause, before: list[Token], after: list[Token]) -> None:
        named = self.named_in is clause
        counted = any(each.kind in ("figure", *MOVES) for each in before)
        opens = not clause.first("figure") and self.named_in is None and not any(each.kind == "word" for each in before)
        if token.kind == "adjusted" and opens and (token.text.isascii() or token.text in listed("governing")):
            self.qualifier = token.text
        if counted and token.kind != "component" and not any(each.kind == "figure" for each in after):
            return  # what follows a figure is weighed with that figure
        if token.kind in ("adjusted", "component", "negation"):
            self.subject = replace(self.subject, qualifier=token.text)
        elif token.kind == "verb" or (
            token.text.isascii() and spoken(before)[-1:] and spoken(before)[-1].text.lower() in ("it", "which")
        ):
            return
        elif named and before[-1].kind == "segment":
            self.subject = replace(self.subject, qualifier=token.text)  # revenue backlog, iPhone units
        elif (
            named
            or counted
            or not (
                clause.first("figure", *MOVES)
                or clause.explains
                or (
                    clause.first("by", "above", "below", "versus")
                    and not clause.first("guidance", "consensus", "estimate")
                )
                or (clause.tokens[0].kind == "and" and not self.subject.metrics)
                or self.subject.at < 0
            )
        ):
            self.subject = replace(self.subject, doubtful=True)
        else:
            self._become(Subject(self.ledger, at=token.start), clause)
            self.named_in = None
        proper = is_chinese(token.text) or not token.text.islower()
        if token.kind == "word" and proper and not counted and any(each.kind == "of" for each in before[-2:]):
            self.part = self.part if named or clause.explains else ""  # "In Europe, ..."

    def _share(self, after: list[Token]) -> None:
        denominator = leading(spoken(after), "whole", "company", "reports", "word", "adjusted", "segment", "metric")
        cut = next((at + 1 for at, token in enumerate(denominator) if token.kind == "metric"), len(denominator))
        denominator = denominator[:cut]
        self.taken |= {token.start for token in denominator}
        self.share_of = (
            denominator[-1].value.metrics[0] if denominator and denominator[-1].kind == "metric" else "revenue"
        )
        peers = [token for token in denominator if token.kind == "company" and token.value is not self.ledger]
        if strange := peers or [token for token in denominator if token.kind in ("word", "adjusted", "segment")]:
            self.subject = replace(self.subject, qualifier=words(strange))

    def meet(self, clause: Clause, at: int) -> tuple[Subject, str]:
        """The subject of the figure at this place, which the words after it may name, and what it is a share of."""
        figure, rest = clause.tokens[at], clause.tokens[at + 1 :]
        after = spoken(rest[: next((n for n, each in enumerate(rest) if each.kind == "figure"), len(rest))])
        if self.rival and (self.rival in clause.tokens or clause.first("open")):  # "outpaced inventory growth of 6%"
            self._become(self._named(self.rival, [], []), clause)
        self.rival = None
        if after[1:] and after[0].text in ("at", "for") and after[1].kind == "company":  # "8% at Acme"
            self.see(clause, clause.tokens.index(after[1]))
        if figure.value.unit in ("percent", "times") and after[1:] and after[0].text == "of":
            if after[1].kind in ("growth", *MOVES):
                return replace(self.subject, qualifier=words(after[:2])), ""
            outer, self.share_of = (self.subject, self.share_of), ""
            self._share(after[1:])
            found = self.subject, self.share_of
            self.subject = outer[0]
            return found
        lead = leading(after, "growth", *MOVES)
        lead += leading(after[len(lead) :], "of")[:1]
        phrase = leading(after[len(lead) :], "word", "adjusted", "segment", "whole", "metric", "and")
        name = next((token for token in phrase if token.kind == "metric"), None)
        open_ = self.named_in is not clause or points_ahead(figure, lead, rest)
        tied = clause.tokens[0].text == "At" or (figure.value.unit == "money" and words(lead) == "of")
        if name and open_ and (tied or not has_own_figure(name, rest)):
            place = clause.tokens.index(name)
            beyond = clause.tokens[place + 1 :]
            # In "a 5% rise in revenue reflects", the next word is a verb and does not narrow the name.
            verb = any(each.kind in MOVES for each in lead) and words(spoken(beyond)[:1]).endswith("s")
            self._become(self._named(name, clause.tokens[at + 1 : place], [] if verb else beyond), clause)
            self.taken |= {token.start for token in clause.tokens[at + 1 : place + 1]}
            before = spoken(clause.tokens[:at])[::-1]
            if before and before[0].kind == "adjusted":
                self.subject = replace(self.subject, qualifier=before[0].text)
            elif (
                self._acted_on(name, before)
                or any(token.kind in ("word", "adjusted") for token in before)
                or (not before and words(lead) == "of")
                or any(token.text == "for" for token in lead)
            ):
                self.subject = replace(self.subject, doubtful=True)
            return self.subject, ""
        return self._narrowed(clause, figure, lead, phrase, after), self.share_of

    def _narrowed(
        self, clause: Clause, figure: Token, lead: list[Token], phrase: list[Token], after: list[Token]
    ) -> Subject:
        subject = self.subject
        if figure.value.unit == "count" and after and after[0].kind in ("word", "company") and after[0].text.isascii():
            return replace(subject, qualifier=words(after[:2]))  # "40 stores"
        if adjusted := [token for token in after[:4] if token.kind == "adjusted"]:
            return replace(subject, qualifier=adjusted[0].text)
        if not phrase or phrase[0].kind in ("metric", "whole") or (lead and lead[-1].text == "on"):
            return subject
        if phrase[0].kind == "segment" and lead:
            self.taken.add(phrase[0].start)
            return replace(subject, segments=(phrase[0].value,), at=phrase[0].start)
        moved = any(each.kind in MOVES and each.start < figure.start for each in clause.tokens)
        if self.named_in is not clause and not (moved and phrase[0].text.islower()):
            return replace(subject, qualifier=words(phrase))  # "a $4bn charge"
        if lead and lead[-1].kind == "of":
            return (
                replace(subject, doubtful=True)
                if phrase[0].text.islower()
                else replace(subject, qualifier=words(phrase))
            )
        return subject
