"""The intern collects the data, and looks things up for the researchers."""

import json
import re

from chatreport.sources.fetch import KINDS, enabled
from tasks.action import on
from tasks.asking.team import look_into
from tasks.desk import Work
from tasks.messages import Answer, Brief, Collected, Gap, Question
from tasks.shelf import Held
from tasks.sourcing import search

CORE = ("revenue", "net_income", "eps_diluted", "operating_cash_flow")
MOST_INQUIRIES = 2  # in a run: each is a chain of up to a dozen calls, and a section waits on it


def collect(turn: Work) -> Held:
    assert turn.kit.shelf
    return turn.kit.shelf.load()


def fetch(turn: Work, kinds: tuple[str, ...]) -> None:
    """A source that fails is a gap, not an error: the files already there may well be enough."""
    assert turn.kit.shelf
    for source, failure in turn.kit.shelf.fetch(kinds).failures.items():
        turn.post(Gap(text=turn.kit.say("gap.not_fetched", source=source, reason=failure)))


@on(Brief, during="design")
def collects_and_validates_the_data(turn: Work, brief: Brief) -> None:
    """Read statements, prices and documents up to the as-of date, and hold them to the data contracts."""
    if enabled():
        turn.use(fetch, KINDS)
    held = turn.use(collect)
    if brief.focus and not turn.kit.models:
        turn.post(Gap(text=turn.kit.say("gap.no_brief")))
    for text in (*held.gaps, *([] if brief.industry else _lacking(turn, held))):
        turn.post(Gap(text=text))
    dossier, results = held.dossier, [validation.model_dump(mode="json") for validation in held.validations]
    turn.post(
        Collected(
            fingerprint=dossier.fingerprint,
            as_of=dossier.as_of,
            notes=dossier.notes,
            unused=dossier.unused,
            validation=json.dumps(results, indent=1, ensure_ascii=False),
        )
    )


def _lacking(turn: Work, held: Held) -> list[str]:
    at, say = turn.kit.at, turn.kit.say
    lacking = {
        "no_prices": not at.ledger.quote("price"),
        "no_documents": all(document.period_end != at.period.end for document in held.dossier.documents),
        "no_segments": not at.ledger.segments(at.period),
        "no_expectations": turn.kit.template.home("expectations")
        and not any(at.ledger.expected(metric, at.period) for metric in CORE),
    }
    gaps = [say("gap.no_metric", name=line.name, when=at.when) for line in map(at, CORE) if not line.level]
    return gaps + [say(f"gap.{key}", when=at.when) for key, lacks in lacking.items() if lacks]


@on(Question, during="write", sender="researcher")
def answers_a_question(turn: Work, question: Question) -> None:
    """Give the figures that the question names, and the passages on it. An open one is looked into as `ask` does."""
    if enabled() and not turn.recall("has looked for news"):
        turn.use(fetch, ("filings", "news"))
        turn.remember("has looked for news", True)
    at, say = turn.kit.at, turn.kit.say
    named = [
        at(metric.id)
        for metric in at.ledger.metrics.values()
        if any(
            re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", question.text, re.I) for name in metric.en + metric.zh
        )
    ]
    figures = [say.sentence(line.dated()) for line in named if line.level]
    if not figures and (made := turn.recall("inquiries") or 0) < MOST_INQUIRIES:
        turn.remember("inquiries", made + 1)
        if found := look_into(turn, question.text):
            return turn.answer(found)
    passages = turn.use(search, question.text, 2, at.period.end) + turn.use(search, question.text, 2)
    return turn.answer(Answer(figures=figures[:6], passages=list(dict.fromkeys(passage.id for passage in passages))))
