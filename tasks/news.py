"""An industry's findings that come from documents: the week's news, and what members say of their market.

Each item is a short quotation under its speaker's name, so that one company's word is never given as the group's.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

import yaml

from chatreport.analysis.findings import Finding
from chatreport.analysis.sector.members import members
from chatreport.analysis.sector.phrases import found, names
from chatreport.analysis.sector.returns import monday
from chatreport.causal import language, sentences
from chatreport.checking import Checker
from chatreport.ledger import Company
from chatreport.passages import Document, Passage
from chatreport.sources.documents.mentions import names_of
from tasks.desk import Work
from tasks.sourcing import quotable

NEWS = ("news_policy", "news_results", "news_supply", "news_deals", "news_products")
IDS = (*NEWS, "announcements", "policy", "demand_words", "supply_words")
PER_TOPIC, ANNOUNCEMENTS, QUOTATIONS = 2, 8, 3
RECENT = timedelta(days=490)  # an annual report stands until the next is due
SAME_STORY = 0.5  # of the shorter headline's words
SHORTEST = {"en": 60, "zh": 20}


@cache
def _topics() -> dict[str, Any]:
    return yaml.safe_load((files("chatreport.analysis.sector") / "topics.yaml").read_text("utf-8"))


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.I | re.ASCII))


def topic(headline: str) -> str:
    if _has(_topics()["chatter"], headline):
        return ""
    return next((name for name, pattern in _topics()["news"].items() if _has(pattern, headline)), "")


def headline(story: Passage, company: Company) -> str:
    """Without the outlet's tail. Nothing if it is not about the company, or is about a namesake with its own ticker."""
    title, called = story.title.partition(" | ")[0].strip(), names_of(company)
    tickers = re.findall(r"\((?:\w+: ?)?([A-Z]{2,5})\)", title)
    strange = (tickers and company.id not in tickers) or _has(_topics()["foreign"], called.sub("", title))
    return title if called.search(title) and not strange else ""


def distinct(stories: Iterable[Passage]) -> list[Passage]:
    """The first telling of each story, those that most outlets carried first."""
    told: list[tuple[set[str], list[Passage]]] = []
    for story in sorted(stories, key=lambda story: (story.published, story.id)):
        words = set(re.findall(r"(?=([^\x00-\x7f]{2}))", story.title) + re.findall(r"[a-z\d]{4,}", story.title.lower()))
        alike = (copies for seen, copies in told if len(seen & words) >= SAME_STORY * min(len(seen), len(words)))
        if copies := next(alike, None):
            copies.append(story)
        else:
            told.append((words, [story]))
    return [copies[0] for _, copies in sorted(told, key=lambda story: -len(story[1]))]


def findings(turn: Work) -> list[Finding]:
    desk, wanted = _Newsdesk(turn), turn.kit.template.findings
    every = [*desk.news(), *desk.announcements(), *desk.words([id for id in _topics()["words"] if id in wanted])]
    return [finding for finding in every if finding.id in wanted]


class _Newsdesk:
    def __init__(self, turn: Work) -> None:
        self.turn, self.study, self.say = turn, turn.kit.study, turn.kit.say
        self.ledgers = {member.ledger.company.id: member.ledger for member in members(self.study)}
        week, as_of = self.study.dossier.ledger.quote("return_1w"), self.study.dossier.as_of
        # Seven days, so that an issue written on Friday has the weekend before and one written on Sunday its own.
        self.last = min(as_of, monday(week.period.end if week else as_of) + timedelta(days=6))

    def _dated(self, first: date, last: date, *kinds: str) -> list[Document]:
        documents = (document for id in self.ledgers for document in self.turn.kit.knows.documents(id, kinds))
        dated = [document for document in documents if document.published and first <= document.published <= last]
        return sorted(dated, key=lambda document: document.published or first, reverse=True)

    def _weeks(self, *kinds: str) -> list[Passage]:
        """The opening of each of the week's documents that this role may see. A story's is its headline."""
        documents = self._dated(self.last - timedelta(days=6), self.last, *kinds)
        return [document.passages[0] for document in documents]

    def _cite(self, key: str, passage: Passage, words: str = "") -> str:
        """Nothing if the checker would not pass it: a headline's figures can be at odds with the filings."""
        assert passage.published
        stop = "" if words[-1:] in ".。!！" else "。" if language(words) == "zh" else "."
        who = self.ledgers[passage.company].company.name
        slots = {"who": who, "title": passage.title, "outlet": passage.place or self.say("news.press")}
        text = self.say(f"news.{key}", day=passage.published, words=words + stop, **slots) + f"[^{passage.id}]"
        checker = Checker(self.study.dossier.ledger, [passage], list(self.ledgers.values()))
        if not quotable(words) or any(c.verdict != "verified" for c in checker.check(text, self.study.at.period)):
            return ""
        self.turn.saw(passage.label)
        return text

    def news(self) -> Iterator[Finding]:
        """One story on a company under each topic, since outlets word the same event in many ways."""
        named = (replace(s, title=headline(s, self.ledgers[s.company].company)) for s in self._weeks("news"))
        stories = distinct(story for story in named if topic(story.title))
        for name in _topics()["news"]:
            told: dict[str, str] = {}
            for story in (story for story in stories if topic(story.title) == name):
                if len(told) < PER_TOPIC and story.company not in told:
                    told |= {story.company: text} if (text := self._cite("story", story, story.title)) else {}
            if items := list(told.values()):
                proof = [*items, self.say(f"news.why_{name}")]
                yield found(f"news.{name}", self.study, 0.55, proof, items[0]).model_copy(update={"id": f"news_{name}"})

    def announcements(self) -> Iterator[Finding]:
        """What a kind of announcement bears on is said once, after the first of its kind."""
        items, explained = dict[str, Passage](), set[str]()
        for passage in self._weeks("filing", "release"):
            words = re.sub(r"^\w+[:：]\s*", "", passage.title)  # exchanges put the company's name in front
            if not passage.text.startswith(passage.title):
                items[self._cite("published", passage)] = passage
            elif (about := topic(words)) and (said := self._cite("announced", passage, words)):
                bearing = [] if about in explained else [self.say(f"news.bears_{about}")]
                items[self.say("join.space").join((said, *bearing))] = passage
                explained.add(about)
        if proof := [text for text in items if text][:ANNOUNCEMENTS]:
            who = names(dict.fromkeys(self.ledgers[items[text].company].company.name for text in proof), self.say)
            cited = proof[0][: proof[0].rindex("]") + 1]
            yield found("announcements.these", self.study, 0.7, proof, cited, names=who)

    def words(self, ids: list[str]) -> Iterator[Finding]:
        """The largest members first, and a second sentence from one only when the others have had their say."""
        as_of, used = self.study.dossier.as_of, set[str]()
        documents = self._dated(as_of - RECENT, as_of, "transcript", "release", "filing") if ids else []
        for id in ids:
            speakers = [self._said(id, [d for d in documents if d.company == each], used) for each in self.ledgers]
            if proof := list(islice(filter(None, (next(said, "") for said in speakers * 2)), QUOTATIONS)):
                yield found(f"member_words.{id}", self.study, 0.45, proof).model_copy(update={"id": id})

    def _said(self, id: str, documents: list[Document], used: set[str]) -> Iterator[str]:
        """One sentence from each document, the latest first."""
        for document in documents:
            for passage, words in _on(_topics()["words"][id], document):
                key = "said_draft" if id == "policy" and _has(_topics()["draft"], words) else "said"
                if words not in used and (text := self._cite(key, passage, words)):
                    used.add(words)
                    yield text
                    break


def _on(patterns: list[str], document: Document) -> Iterator[tuple[Passage, str]]:
    """The company's own sentences that match every pattern and can stand alone."""
    own = (p for p in document.passages if p.speaker == "company" and not _has(_topics()["risk_factors"], p.place))
    for passage in (passage for passage in own if _has(patterns[0], passage.text)):
        for words in (passage.text[start:end] for start, end in sentences(passage.text)):
            plain = len(words) >= SHORTEST[language(words)] and not _has(_topics()["boilerplate"], words)
            if plain and quotable(words) and all(_has(pattern, words) for pattern in patterns):
                yield passage, words
