"""Causal edges: from a document's prose into statements, and back out with their evidence."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from importlib.metadata import version

from chatreport.labels import LABELS, Label, highest
from chatreport.ledger.metrics import vocabulary
from chatreport.passages import Document, Passage
from knowledge import extraction
from knowledge.catalog import Catalog, parse_date, to_passage
from knowledge.extraction import Event, Link, event, links
from knowledge.extraction.events import is_general, make
from knowledge.records import Statement
from knowledge.search import Scope
from knowledge.view import VISIBLE, View

FORMAT = 2  # of a statement's detail and weight
DOUBTFUL = 0.5  # the weight of a cause read from a weak cue, such as "as"
UNCLEAR = 0.8
PARTICULAR = 0.9  # one product's story says less than one about prices or steel
RAMBLING = 330  # bytes. In a longer sentence the cue more often joins the wrong clauses
QUOTED = 3  # sentences given for each edge of a path

_STATED = "s.n, s.tail, s.head, s.sign, s.weight, s.passage, d.content, d.company, d.published, d.level"


@dataclass(frozen=True)
class Evidence:
    sentence: str  # exactly as it stands in the passage
    passage: Passage
    outlook: bool = False  # about the future
    hedged: bool = False  # "may", "if", a risk: not a plain cause
    doubtful: bool = False  # read from a weak cue
    basis: str = ""  # "yoy" or "qoq", if the sentence says which change it explains

    @property
    def company(self) -> str:
        """The company that the source is about, or "" if it is about none."""
        return self.passage.company


@dataclass(frozen=True)
class Edge:
    cause: Event
    effect: Event
    sign: int  # +1 brought the effect about; -1 worked against it
    evidence: tuple[Evidence, ...]  # best first
    support: int = 1  # the visible documents that state it
    label: Label = "public"  # the highest among them
    first: date | None = None
    last: date | None = None


def rules() -> str:
    """Changes whenever the same file could give other statements, which makes `ingest` read it again."""
    return f"{FORMAT} {version('chatreport')} {extraction.version()}"


def extract(document: Document, label: Label = "public") -> list[Statement]:
    """The label decides which language model, if any, may be asked about the text."""
    return [
        _statement(link, position)
        for position, passage in enumerate(document.passages)
        for link in links(passage.text, label=highest([label, document.label, passage.label]))
        if link.cause.key != link.effect.key
    ]


def _statement(link: Link, position: int) -> Statement:
    weight = 0.0 if link.hedged else (DOUBTFUL if link.doubtful else 1.0) * _clarity(link.cause) * _clarity(link.effect)
    weight *= UNCLEAR if len(link.sentence.encode()) > RAMBLING else 1
    flags = {"outlook": link.outlook, "hedged": link.hedged, "doubtful": link.doubtful, "basis": link.basis}
    detail = {"cause": asdict(link.cause), "effect": asdict(link.effect), "sentence": link.sentence, "flags": flags}
    text = json.dumps(detail, ensure_ascii=False, separators=(",", ":"))
    return Statement("CAUSES", link.cause.key, link.effect.key, link.sign, weight, position, text)


def _clarity(one: Event) -> float:
    """A known subject that moves is more often read aright than a bare phrase."""
    known = one.topic and len(one.qualifier.encode()) <= 15  # a long qualifier is often a piece of another clause
    return (UNCLEAR if not known else 1.0 if is_general(one) else PARTICULAR) * (
        UNCLEAR if one.direction == "none" else 1.0
    )


def stated_causes(catalog: Catalog, scope: Scope, metric: str, segment: str, outsiders: bool) -> list[Edge]:
    """What documents about one company give as causes of a metric: plain causes first, in the order stated."""
    rows = catalog.rows(
        f"""SELECT {_STATED} FROM documents d CROSS JOIN statements s ON s.document = d.n
            CROSS JOIN passages p ON p.n = s.passage
            WHERE {scope.where} AND d.company = :company AND (:outsiders OR p.speaker = 'company')
              AND substr(s.head, 1, length(:subject)) = :subject
            ORDER BY d.known DESC, d.id, s.n""",
        scope.parameters | {"subject": _subject(metric, segment), "outsiders": outsiders},
    )
    groups: dict[tuple[str, str, int], list[sqlite3.Row]] = defaultdict(list)
    for row in rows:
        groups[row["tail"], row["head"], row["sign"]].append(row)
    edges = _edges(catalog, scope.view, list(groups.values()), scope.company, None)
    plain = [edge for edge in edges if edge]
    return sorted(plain, key=lambda edge: (edge.evidence[0].hedged, edge.evidence[0].outlook, edge.sign < 0))


def _subject(metric: str, segment: str) -> str:
    """The start of the keys of a metric's events, found by reading its name as extraction would."""
    known = vocabulary().get(metric)
    named = event(known.name("zh")) if known else None
    topic = named.metric if named and named.metric and not named.qualifier else metric
    qualifier = make("en", segment, "", "none").key.partition("|")[0]
    return f"{qualifier}|{topic}|"


def edges_between(
    catalog: Catalog, view: View, arrows: Sequence[tuple[str, str, int]], company: str
) -> list[Edge | None]:
    """The edge for each (cause, effect, sign), or None if the view shows nothing that states it."""
    query = f"""SELECT {_STATED} FROM statements s CROSS JOIN documents d ON d.n = s.document
                WHERE relation = 'CAUSES' AND head = :head AND tail = :tail AND sign = :sign AND weight > 0
                  AND {VISIBLE} ORDER BY d.known DESC, d.id, s.n"""
    with catalog.connect() as db:
        groups = [
            db.execute(query, view.sql | {"tail": tail, "head": head, "sign": sign}).fetchall()
            for tail, head, sign in arrows
        ]
    return _edges(catalog, view, groups, company, QUOTED)


def _edges(
    catalog: Catalog, view: View, groups: list[list[sqlite3.Row]], company: str, quoted: int | None
) -> list[Edge | None]:
    best = [
        sorted(rows, key=lambda row: (bool(company) and row["company"] != company, -row["weight"])) for rows in groups
    ]
    chosen = [rows[: quoted and 4 * quoted] for rows in best]  # spares, since documents repeat sentences
    wanted = [row for rows in chosen for row in rows]
    passages = {row["n"]: to_passage(row) for row in catalog.passages(view, "n", {row["passage"] for row in wanted})}
    details = catalog.column("statements", "detail", [row["n"] for row in wanted])
    return [
        _edge(
            rows,
            [(details[row["n"]], passages[row["passage"]]) for row in some if row["passage"] in passages],
            quoted,
        )
        for rows, some in zip(groups, chosen, strict=True)
    ]


def _edge(rows: list[sqlite3.Row], quotes: list[tuple[str, Passage]], quoted: int | None) -> Edge | None:
    if not quotes:
        return None
    details = [json.loads(detail) for detail, _ in quotes]
    evidence: dict[str, Evidence] = {}
    for detail, (_, passage) in zip(details, quotes, strict=True):
        evidence.setdefault(detail["sentence"], Evidence(detail["sentence"], passage, **detail["flags"]))
    dates = sorted(row["published"] for row in rows if row["published"]) or [None]
    return Edge(
        Event(**details[0]["cause"]),
        Event(**details[0]["effect"]),
        rows[0]["sign"],
        tuple(evidence.values())[:quoted],
        support=len({row["content"] for row in rows}),
        label=LABELS[max(row["level"] for row in rows)],
        first=parse_date(dates[0]),
        last=parse_date(dates[-1]),
    )
