"""The findings that come from documents: what the company says it does, whom it faces and what it fears."""

import re
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from itertools import islice
from pathlib import Path

import yaml
from pydantic import BaseModel, TypeAdapter

from chatreport.analysis.findings import Finding
from chatreport.passages import Passage
from chatreport.sources.documents.text import sentences
from tasks.desk import Work
from tasks.sourcing import Quote, quotable

IDS = ("activity", "control", "market_size", "market", "edge", "stated_risks")
OLDEST = timedelta(days=3 * 365)  # an older account may be of another business
BOILERPLATE = re.compile(
    r"\b(mission|vision|see)\b|the terms|described (above|below)|the following|\bthese\b|refer to"
    r"|^(For example|However|Conversely|Moreover|In addition|Additionally|Further|They|This|Such)\b"
    r"|[:：;；]$|; (and|or)$|[详参]见|不适用",
    re.I,
)


class Topic(BaseModel):
    about: str  # its name in the wording
    heading: str
    words: str
    most: int = 1
    opening: int | None = None  # how many passages to read, where the later ones are about details


@cache
def _topics() -> dict[str, list[Topic]]:
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return TypeAdapter(dict[str, list[Topic]]).validate_python(table)


def findings(turn: Work) -> list[Finding]:
    say, documents, found = turn.kit.say, _documents(turn), []
    for id, topics in _topics().items():
        quotes: list[Quote] = []
        for topic in topics:
            said = (list(islice(_quotes(turn, topic, passages, quotes), topic.most)) for passages in documents)
            quotes += next(filter(None, said), [])
        proof = [_cited(turn, quote, before) for before, quote in zip([None, *quotes], quotes, strict=False)]
        proof = _chain(turn) + proof if id == "market" else proof
        if proof:
            headline, claim = say(f"{id}.found").split(" :: ")
            found.append(Finding(id=id, materiality=0.6, headline=headline, claim=say.sentence(claim), proof=proof))
    return found


def _documents(turn: Work) -> list[list[Passage]]:
    """The passages of each recent filing and of the analyst's notes, the latest first."""
    at = turn.kit.at
    documents = turn.kit.knows.documents(at.ledger.company.id, ("filing", "note"))
    dated = [(each.period_end or each.published or at.period.end, each.passages) for each in documents]
    dated.sort(key=lambda pair: pair[0], reverse=True)
    return [passages for day, passages in dated if day > at.period.end - OLDEST]


def _quotes(turn: Work, topic: Topic, passages: list[Passage], taken: list[Quote]) -> Iterator[Quote]:
    """One from each heading, so that three risks are not one risk three times."""
    name, seen = turn.kit.at.ledger.company.name, set()
    on_topic = re.compile(topic.words.replace("NAME", f"(?i:(The )?({re.escape(name)}|{re.escape(name.split()[0])}))"))
    for passage in islice((each for each in passages if re.search(topic.heading, each.place)), topic.opening):
        if (heading := passage.place.rpartition(", ")[2]) in seen:
            continue
        for words in map(_without_definitions, list(sentences(passage.text))[: 1 if topic.most > 1 else None]):
            fresh = all(words != quote.words for quote in taken)
            if fresh and on_topic.search(words) and quotable(words) and not BOILERPLATE.search(words):
                seen.add(heading)
                turn.saw(passage.label)
                yield Quote(words, passage, turn.kit.say(f"profile.{topic.about}"))
                break


def _without_definitions(sentence: str) -> str:
    """Starts after an opening such as: Acme Inc. ("Acme" or "we")."""
    return re.sub(r"^[^(]{0,60}\([^)]*[\"“][^)]*\) (?=is )", "", sentence.strip())


def _cited(turn: Work, quote: Quote, before: Quote | None) -> str:
    say = turn.kit.say
    if not before or before.passage.document != quote.passage.document:
        return quote.said(say)
    return quote.said(say, "more") if before.about != quote.about else f"“{quote.words}”[^{quote.passage.id}]"


def _chain(turn: Work) -> list[str]:
    say, chain = turn.kit.say, turn.kit.knows.chain(turn.kit.at.ledger.company.id)
    if not chain.industry:
        return []
    turn.saw(turn.kit.knows.view.clearance)
    return [say("profile.classed", industry=chain.industry)]
